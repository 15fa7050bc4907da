# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/kubeflow/trainer
tags: v*
paths:
  - manifests/base/crds/*.yaml
license: Apache-2.0
