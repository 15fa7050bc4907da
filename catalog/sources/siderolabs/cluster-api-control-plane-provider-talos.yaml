# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/siderolabs/cluster-api-control-plane-provider-talos
tags: v*
paths:
  - config/crd/bases/*.yaml
license: MPL-2.0
