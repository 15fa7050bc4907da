# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/openebs/zfs-localpv
tags: v*
paths:
  - deploy/yamls/*-crd.yaml
license: Apache-2.0
