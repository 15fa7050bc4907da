# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/kubernetes-sigs/network-policy-api
tags: v*
paths:
  - config/crd/standard/*.yaml
license: Apache-2.0
