# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/hivemq/helm-charts
tags: hivemq-platform-operator-*
paths:
  - charts/hivemq-operator/crds/*.yaml
  - charts/hivemq-platform-operator/crds/*.yml
license: Apache-2.0
