# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/kcp-dev/kcp
tags: v*
paths:
  - config/crds/*.yaml
license: Apache-2.0
# The CRDs in admissionregistration.k8s.io and rbac.authorization.k8s.io are kcp's renderings of built-in kinds.
