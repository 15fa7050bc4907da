# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/cert-manager/google-cas-issuer
tags: v*
paths:
  - deploy/crds/*.yaml
license: Apache-2.0
