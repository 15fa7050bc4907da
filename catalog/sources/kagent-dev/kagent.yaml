# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/kagent-dev/kagent
tags: v*
paths:
  - go/api/config/crd/bases/*.yaml
license: Apache-2.0
