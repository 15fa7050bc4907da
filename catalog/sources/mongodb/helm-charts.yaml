# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/mongodb/helm-charts
tags: mongodb-atlas-operator-crds-*
paths:
  - charts/atlas-operator-crds/templates/*.yaml
license: Apache-2.0
