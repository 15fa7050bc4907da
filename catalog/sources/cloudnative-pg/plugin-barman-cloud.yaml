# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/cloudnative-pg/plugin-barman-cloud
tags: v*
paths:
  - config/crd/bases/*.yaml
license: Apache-2.0
