# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/kubeflow/kubeflow
tags: v*
paths:
  - components/*/config/crd/bases/*.yaml
  - components/admission-webhook/manifests/base/crd.yaml
license: Apache-2.0
