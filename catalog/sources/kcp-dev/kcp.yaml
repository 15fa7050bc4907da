# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/kcp-dev/kcp
tags: v*
paths:
  - config/crds/*.yaml
license: Apache-2.0
exclude:
  - crd: "*.admissionregistration.k8s.io"
    reason: Copies of built-in kinds, which Kubernetes owns.
  - crd: "*.rbac.authorization.k8s.io"
    reason: Copies of built-in kinds, which Kubernetes owns.
