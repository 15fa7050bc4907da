# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/Kong/kubernetes-configuration
tags: v*
paths:
  - config/crd/gateway-operator/*.yaml
  - config/crd/ingress-controller/*.yaml
license: MIT
