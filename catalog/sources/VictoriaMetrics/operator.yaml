# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/VictoriaMetrics/operator
tags: v*
paths:
  - config/crd/overlay/crd.descriptionless.yaml
license: Apache-2.0
