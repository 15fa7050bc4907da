# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/kumahq/kuma
tags: v*
paths:
  - deployments/charts/kuma/crds/*.yaml
license: Apache-2.0
