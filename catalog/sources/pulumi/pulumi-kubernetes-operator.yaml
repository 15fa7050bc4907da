# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/pulumi/pulumi-kubernetes-operator
tags: v*
paths:
  - deploy/crds/*.yaml
license: Apache-2.0
