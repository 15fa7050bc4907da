# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/csi-addons/kubernetes-csi-addons
tags: v*
paths:
  - config/crd/bases/*.yaml
license: Apache-2.0
