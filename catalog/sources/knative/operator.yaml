# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/knative/operator
tags: knative-v*
paths:
  - config/crd/bases/*.yaml
license: Apache-2.0
