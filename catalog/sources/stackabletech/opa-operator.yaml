# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/stackabletech/opa-operator
tags: "*"
paths:
  - extra/crds.yaml
license: OSL-3.0
