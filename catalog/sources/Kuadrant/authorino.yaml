# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/Kuadrant/authorino
tags: v*
paths:
  - install/crd/authorino.kuadrant.io_*.yaml
license: Apache-2.0
