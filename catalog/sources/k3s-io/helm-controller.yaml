# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/k3s-io/helm-controller
tags: v*
paths:
  - pkg/crds/yaml/generated/*.yaml
license: Apache-2.0
