# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/kubestash/apimachinery
tags: v*
paths:
  - crds/*.yaml
license: Apache-2.0
