# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/kubescape/helm-charts
tags: kubescape-operator-*
paths:
  - charts/kubescape-operator/crds/*.yaml
  - charts/dependency_chart/clustered-crds/crds/*.yaml
license: Apache-2.0
