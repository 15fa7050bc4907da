# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/akuity/kargo
tags: v*
paths:
  - charts/kargo/resources/crds/*.yaml
license: Apache-2.0
