# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/grafana/alloy-operator
tags: alloy-operator-*
paths:
  - operator/config/crd/bases/*.yaml
license: Apache-2.0
