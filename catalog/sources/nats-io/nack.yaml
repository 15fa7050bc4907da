# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/nats-io/nack
tags: v*
paths:
  - deploy/crds.yml
license: Apache-2.0
