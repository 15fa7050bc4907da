# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/kubeflow/pipelines
tags: "*"
paths:
  - manifests/kustomize/base/crds/pipelines.kubeflow.org_*.yaml
  - manifests/kustomize/base/pipeline/cluster-scoped/*-crd.yaml
license: Apache-2.0
