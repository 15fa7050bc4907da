# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/bank-vaults/vault-operator
tags: v*
paths:
  - deploy/crd/bases/*.yaml
license: Apache-2.0
