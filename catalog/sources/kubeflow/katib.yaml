# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/kubeflow/katib
tags: v*
paths:
  - manifests/v1beta1/components/crd/experiment.yaml
  - manifests/v1beta1/components/crd/suggestion.yaml
  - manifests/v1beta1/components/crd/trial.yaml
license: Apache-2.0
