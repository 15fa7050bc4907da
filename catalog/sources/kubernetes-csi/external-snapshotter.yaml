# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/kubernetes-csi/external-snapshotter
tags: v*
paths:
  - client/config/crd/*.yaml
license: Apache-2.0
