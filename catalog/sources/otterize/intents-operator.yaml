# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/otterize/intents-operator
tags: v*
paths:
  - src/operator/config/crd/k8s.otterize.com_*.yaml
license: Apache-2.0
