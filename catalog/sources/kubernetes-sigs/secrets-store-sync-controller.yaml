# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/kubernetes-sigs/secrets-store-sync-controller
tags: v*
paths:
  - config/crd/bases/secret-sync.x-k8s.io_*.yaml
license: Apache-2.0
