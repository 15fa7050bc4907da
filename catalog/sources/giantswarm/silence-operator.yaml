# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/giantswarm/silence-operator
tags: v*
paths:
  - config/crd/bases/*.yaml
license: Apache-2.0
