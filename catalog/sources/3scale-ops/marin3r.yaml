# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/3scale-ops/marin3r
tags: v*
paths:
  - config/crd/bases/*.yaml
license: Apache-2.0
