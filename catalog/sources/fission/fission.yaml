# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/fission/fission
tags: v*
paths:
  - crds/v1/*.yaml
license: Apache-2.0
