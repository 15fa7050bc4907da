# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/grafana/tempo-operator
tags: v*
paths:
  - config/crd/bases/*.yaml
license: AGPL-3.0-only
