# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/kubernetes-sigs/about-api
branch: master
paths:
  - config/crd/about.k8s.io_*.yaml
license: Apache-2.0
