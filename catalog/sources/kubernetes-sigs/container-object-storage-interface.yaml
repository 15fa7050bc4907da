# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/kubernetes-sigs/container-object-storage-interface
tags: v*
paths:
  - client/config/crd/objectstorage.k8s.io_*.yaml
license: Apache-2.0
