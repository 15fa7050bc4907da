# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/3scale/3scale-operator
tags: 3scale-*-GA
paths:
  - config/crd/bases/*.yaml
license: Apache-2.0
