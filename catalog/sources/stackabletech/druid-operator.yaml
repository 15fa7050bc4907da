# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/stackabletech/druid-operator
tags: "*"
paths:
  - extra/crds.yaml
license: OSL-3.0
