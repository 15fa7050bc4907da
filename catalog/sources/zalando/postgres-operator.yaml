# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/zalando/postgres-operator
tags: v*
paths:
  - charts/postgres-operator/crds/*.yaml
license: MIT
