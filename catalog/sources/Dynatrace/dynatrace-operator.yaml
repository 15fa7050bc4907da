# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/Dynatrace/dynatrace-operator
tags: v*
paths:
  - config/crd/bases/dynatrace.com_*.yaml
license: Apache-2.0
