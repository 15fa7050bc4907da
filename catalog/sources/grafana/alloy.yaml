# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/grafana/alloy
tags: v*
paths:
  - operations/helm/charts/alloy/charts/crds/crds/*.yaml
license: Apache-2.0
