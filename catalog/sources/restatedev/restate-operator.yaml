# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/restatedev/restate-operator
tags: v*
paths:
  - crd/*.yaml
license: MIT
