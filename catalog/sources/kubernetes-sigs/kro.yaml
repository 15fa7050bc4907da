# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/kubernetes-sigs/kro
tags: v*
paths:
  - helm/crds/*.yaml
license: Apache-2.0
