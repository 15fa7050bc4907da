# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/senthilrch/kube-fledged
tags: v*
paths:
  - deploy/kubefledged-crd.yaml
license: Apache-2.0
