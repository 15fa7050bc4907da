# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/Altinity/clickhouse-operator
tags: release-*
paths:
  - deploy/helm/clickhouse-operator/crds/*.yaml
license: Apache-2.0
