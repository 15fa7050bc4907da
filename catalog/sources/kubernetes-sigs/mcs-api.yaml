# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/kubernetes-sigs/mcs-api
tags: v*
paths:
  - config/crd/*.yaml
license: Apache-2.0
