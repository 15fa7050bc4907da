# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/hashicorp/consul-k8s
tags: v*
paths:
  - control-plane/config/crd/bases/*.yaml
license: MPL-2.0
