# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/bitnami-labs/sealed-secrets
tags: v*
paths:
  - helm/sealed-secrets/crds/*.yaml
license: Apache-2.0
