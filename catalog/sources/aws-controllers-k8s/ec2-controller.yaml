# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/aws-controllers-k8s/ec2-controller
tags: v*
paths:
  - config/crd/bases/*.yaml
  - config/crd/common/bases/*.yaml
license: Apache-2.0
