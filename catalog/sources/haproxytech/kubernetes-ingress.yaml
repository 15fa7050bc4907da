# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/haproxytech/kubernetes-ingress
tags: v*
paths:
  - crs/definition/*.yaml
license: Apache-2.0
