# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/falcosecurity/falco-operator
tags: v*
paths:
  - chart/falco-operator/crds/*.yaml
license: Apache-2.0
