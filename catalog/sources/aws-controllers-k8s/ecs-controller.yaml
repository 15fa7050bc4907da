# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/aws-controllers-k8s/ecs-controller
tags: v*
paths:
  - config/crd/bases/*.yaml
license: Apache-2.0
