# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/metal3-io/ip-address-manager
tags: v*
paths:
  - config/crd/bases/*.yaml
license: Apache-2.0
