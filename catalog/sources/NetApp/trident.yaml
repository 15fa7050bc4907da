# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/NetApp/trident
tags: v*
paths:
  - helm/trident-operator/crds/*.yaml
license: Apache-2.0
