# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/kiali/kiali-operator
tags: v*
paths:
  - crd-docs/crd/*.yaml
license: Apache-2.0
