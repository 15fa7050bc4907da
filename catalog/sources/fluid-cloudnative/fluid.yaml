# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/fluid-cloudnative/fluid
tags: v*
paths:
  - config/crd/bases/*.yaml
license: Apache-2.0
