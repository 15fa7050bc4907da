# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/schemahero/schemahero
tags: v*
paths:
  - config/crds/v1/*.yaml
license: Apache-2.0
