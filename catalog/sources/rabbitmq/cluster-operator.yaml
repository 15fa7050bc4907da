# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/rabbitmq/cluster-operator
tags: v*
paths:
  - config/crd/bases/*.yaml
license: MPL-2.0
