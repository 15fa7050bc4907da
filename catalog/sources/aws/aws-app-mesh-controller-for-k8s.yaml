# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/aws/aws-app-mesh-controller-for-k8s
tags: v*
paths:
  - config/crd/bases/*.yaml
license: Apache-2.0
