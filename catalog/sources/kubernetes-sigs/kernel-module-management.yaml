# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/kubernetes-sigs/kernel-module-management
tags: v*
paths:
  - config/crd/bases/*.yaml
  - config/crd-hub/bases/hub.*.yaml
license: Apache-2.0
