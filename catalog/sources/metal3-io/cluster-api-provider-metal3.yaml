# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/metal3-io/cluster-api-provider-metal3
tags: v*
paths:
  - config/crd/bases/*.yaml
license: Apache-2.0
