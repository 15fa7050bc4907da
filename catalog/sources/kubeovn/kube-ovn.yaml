# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/kubeovn/kube-ovn
tags: v*
paths:
  - charts/kube-ovn-v2/crds/*.yaml
license: Apache-2.0
