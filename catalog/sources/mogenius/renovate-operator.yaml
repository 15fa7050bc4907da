# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/mogenius/renovate-operator
tags: "*"
paths:
  - charts/renovate-operator/crd/*.yaml
license: MIT
