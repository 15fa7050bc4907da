# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/kubernetes-sigs/gateway-api
tags: v*
paths:
  - config/crd/standard/*.yaml
  - config/crd/experimental/gateway.networking.x-k8s.io_*.yaml
license: Apache-2.0
