# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/skupperproject/skupper
tags: "*"
paths:
  - config/crd/bases/*.yaml
license: Apache-2.0
