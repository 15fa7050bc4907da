# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/cert-manager/trust-manager
tags: v*
paths:
  - deploy/crds/*.yaml
license: Apache-2.0
