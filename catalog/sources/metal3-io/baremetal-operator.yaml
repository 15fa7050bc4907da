# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/metal3-io/baremetal-operator
tags: v*
paths:
  - config/base/crds/bases/*.yaml
license: Apache-2.0
