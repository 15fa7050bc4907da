# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/castai/helm-charts
tags: castai-workload-autoscaler-*
paths:
  - charts/castai-workload-autoscaler/files/*.yaml
license: Apache-2.0
