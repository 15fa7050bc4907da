# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/tigera/operator
tags: v*
paths:
  - pkg/imports/crds/operator/*.yaml
license: Apache-2.0
