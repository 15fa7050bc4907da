# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/k8sgpt-ai/k8sgpt-operator
tags: v*
paths:
  - config/crd/bases/*.yaml
license: Apache-2.0
