# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/kserve/kserve
tags: v*
paths:
  - config/crd/full/**/*.yaml
license: Apache-2.0
