# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/mariadb-operator/mariadb-operator
tags: v*
paths:
  - config/crd/bases/*.yaml
license: MIT
