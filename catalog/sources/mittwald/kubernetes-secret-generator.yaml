# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/mittwald/kubernetes-secret-generator
tags: v*
paths:
  - deploy/crds/*_crd.yaml
license: Apache-2.0
