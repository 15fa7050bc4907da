# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/spiffe/spire-controller-manager
tags: v*
paths:
  - config/crd/bases/*.yaml
license: Apache-2.0
