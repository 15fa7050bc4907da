# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/ovn-kubernetes/ovn-kubernetes
tags: v*
paths:
  - helm/ovn-kubernetes/crds/*.yaml
license: Apache-2.0
