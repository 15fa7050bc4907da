# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/quay/container-security-operator
tags: v*
paths:
  - deploy/imagemanifestvuln.crd.yaml
license: Apache-2.0
