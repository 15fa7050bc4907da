# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/kubernetes-sigs/cluster-api
tags: v*
paths:
  - "{core/config,config}/crd/bases/*.yaml"
  - "*/kubeadm/config/crd/bases/*.yaml"
license: Apache-2.0
