# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/kubernetes-sigs/vsphere-csi-driver
tags: v*
paths:
  - pkg/apis/*/config/cns*.yaml
  - pkg/internalapis/*/config/*.yaml
license: Apache-2.0
