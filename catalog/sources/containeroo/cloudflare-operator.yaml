# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/containeroo/cloudflare-operator
tags: v*
paths:
  - config/crd/bases/*.yaml
license: GPL-3.0-only
