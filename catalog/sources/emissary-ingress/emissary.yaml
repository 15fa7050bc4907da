# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/emissary-ingress/emissary
tags: v*
paths:
  - pkg/api/getambassador.io/crds.yaml
license: Apache-2.0
