# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/netobserv/network-observability-operator
tags: "*-community"
paths:
  - config/crd/bases/*.yaml
license: Apache-2.0
