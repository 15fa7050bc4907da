# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/syself/cluster-api-provider-hetzner
tags: v*
paths:
  - config/crd/bases/*.yaml
license: Apache-2.0
