# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/kubeflow/mpi-operator
tags: v*
paths:
  - manifests/base/kubeflow.org_*.yaml
license: Apache-2.0
