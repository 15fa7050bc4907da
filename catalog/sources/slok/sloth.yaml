# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/slok/sloth
tags: v*
paths:
  - pkg/kubernetes/gen/crd/*.yaml
license: Apache-2.0
