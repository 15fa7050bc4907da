# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/pulp/pulp-operator
tags: "*"
paths:
  - config/crd/bases/*.yaml
license: GPL-2.0-only
