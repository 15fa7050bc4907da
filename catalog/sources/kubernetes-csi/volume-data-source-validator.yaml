# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/kubernetes-csi/volume-data-source-validator
tags: v*
paths:
  - client/config/crd/populator.*.yaml
license: Apache-2.0
