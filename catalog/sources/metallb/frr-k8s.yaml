# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/metallb/frr-k8s
tags: v*
paths:
  - config/crd/bases/*.yaml
license: Apache-2.0
