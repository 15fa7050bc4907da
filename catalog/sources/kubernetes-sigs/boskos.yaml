# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/kubernetes-sigs/boskos
branch: master
paths:
  - deployments/base/crd.yaml
license: Apache-2.0
