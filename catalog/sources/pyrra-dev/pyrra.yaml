# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/pyrra-dev/pyrra
tags: v*
paths:
  - examples/kubernetes/manifests/setup/pyrra-slo-CustomResourceDefinition.yaml
license: Apache-2.0
