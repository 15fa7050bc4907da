# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/envoyproxy/ai-gateway
tags: v*
paths:
  - manifests/charts/ai-gateway-crds-helm/templates/*.yaml
license: Apache-2.0
