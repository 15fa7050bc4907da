# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/kanisterio/kanister
tags: "*"
paths:
  - pkg/customresource/*.yaml
license: Apache-2.0
