# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/db-operator/db-operator
tags: "*"
paths:
  - config/crd/bases/*.yaml
license: Apache-2.0
