# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/Azure/aad-pod-identity
tags: v*
paths:
  - charts/aad-pod-identity/crds/crd.yaml
license: MIT
