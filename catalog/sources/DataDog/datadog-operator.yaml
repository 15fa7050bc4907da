# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/DataDog/datadog-operator
tags: v*
paths:
  - config/crd/bases/v1/*.yaml
license: Apache-2.0
