# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/knative-extensions/eventing-kafka-broker
tags: knative-v*
paths:
  - control-plane/config/eventing-kafka-broker/100-kafka-internal/*.yaml
  - control-plane/config/eventing-kafka-broker/100-channel/100-kafka-channel.yaml
  - control-plane/config/eventing-kafka-broker/100-sink/100-kafka-sink.yaml
  - control-plane/config/eventing-kafka-broker/100-source/100-kafka-source.yaml
license: Apache-2.0
