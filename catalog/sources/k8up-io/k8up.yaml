# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/k8up-io/k8up
tags: v*
paths:
  - config/crd/apiextensions.k8s.io/v1/*.yaml
license: Apache-2.0
