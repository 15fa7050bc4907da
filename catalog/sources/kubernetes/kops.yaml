# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/kubernetes/kops
tags: v*
paths:
  - k8s/crds/*.yaml
license: Apache-2.0
