# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/kube-green/kube-green
tags: v*
paths:
  - config/crd/bases/*.yaml
license: MIT
