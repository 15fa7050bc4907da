# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/rancher/rancher
tags: v*
paths:
  - pkg/crds/yaml/generated/*.yaml
license: Apache-2.0
