# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/apache/rocketmq-operator
tags: "*"
paths:
  - deploy/crds/rocketmq.apache.org_*.yaml
license: Apache-2.0
