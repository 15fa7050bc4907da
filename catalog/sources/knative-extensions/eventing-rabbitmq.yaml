# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/knative-extensions/eventing-rabbitmq
tags: knative-v*
paths:
  - config/broker/300-rabbitmqbrokerconfig.yaml
  - config/source/300-rabbitmqsource.yaml
license: Apache-2.0
