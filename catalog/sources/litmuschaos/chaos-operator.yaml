# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/litmuschaos/chaos-operator
tags: "*"
paths:
  - deploy/crds/*.yaml
license: Apache-2.0
