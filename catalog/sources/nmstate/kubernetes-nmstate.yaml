# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/nmstate/kubernetes-nmstate
tags: v*
paths:
  - deploy/crds/*.yaml
license: Apache-2.0
