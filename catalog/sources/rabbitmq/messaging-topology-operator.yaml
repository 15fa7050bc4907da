# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/rabbitmq/messaging-topology-operator
tags: v*
paths:
  - config/crd/bases/*.yaml
license: MPL-2.0
