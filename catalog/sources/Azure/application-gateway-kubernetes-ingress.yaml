# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/Azure/application-gateway-kubernetes-ingress
tags: "*"
paths:
  - helm/ingress-azure/crds/*.yaml
license: MIT
