# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/odigos-io/odigos
tags: v*
paths:
  - api/config/crd/bases/*.yaml
  - operator/config/crd/bases/*.yaml
license: Apache-2.0
