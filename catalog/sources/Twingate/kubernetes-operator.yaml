# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/Twingate/kubernetes-operator
tags: v*
paths:
  - deploy/twingate-operator/crds/*.yaml
license: Apache-2.0
