# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/kubernetes-sigs/node-feature-discovery-operator
tags: v*
paths:
  - config/crd/bases/nfd.kubernetes.io_nodefeaturediscoveries.yaml
license: Apache-2.0
