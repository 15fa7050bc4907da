# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/upbound/provider-opentofu
tags: v*
paths:
  - package/crds/*.yaml
license: Apache-2.0
