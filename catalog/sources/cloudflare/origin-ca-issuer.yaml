# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/cloudflare/origin-ca-issuer
tags: v*
paths:
  - deploy/crds/*.yaml
license: BSD-3-Clause
