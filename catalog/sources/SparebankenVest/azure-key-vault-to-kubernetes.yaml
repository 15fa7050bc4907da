# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/SparebankenVest/azure-key-vault-to-kubernetes
tags: controller-*
paths:
  - crds/*.yaml
license: Apache-2.0
