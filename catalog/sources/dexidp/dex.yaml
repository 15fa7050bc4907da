# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/dexidp/dex
tags: v*
paths:
  - scripts/manifests/crds/*.yaml
license: Apache-2.0
