# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/devfile/api
tags: v*
paths:
  - crds/*.yaml
license: Apache-2.0
exclude:
  - file: crds/*.v1beta1.yaml
    reason: The same CRDs again, as apiextensions.k8s.io/v1beta1.
