# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/istio-ecosystem/sail-operator
tags: "*"
paths:
  - chart/crds/sailoperator.io_*.yaml
license: Apache-2.0
