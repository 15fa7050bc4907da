# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/aws/amazon-network-policy-controller-k8s
tags: v*
paths:
  - config/crd/bases/*.yaml
license: Apache-2.0
