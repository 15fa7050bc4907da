# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/isindir/sops-secrets-operator
tags: "*"
paths:
  - config/crd/bases/*.yaml
license: MPL-2.0
