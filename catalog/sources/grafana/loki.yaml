# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/grafana/loki
tags: operator/v*
paths:
  - operator/config/crd/bases/loki.grafana.com_*.yaml
license: AGPL-3.0-only
