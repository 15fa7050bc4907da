# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/netbirdio/kubernetes-operator
tags: v*
paths:
  - config/crd/bases/*.yaml
license: BSD-3-Clause
