# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/couchbase-partners/helm-charts
tags: couchbase-operator-*
paths:
  - charts/couchbase-operator/crds/*.yaml
license: Apache-2.0
