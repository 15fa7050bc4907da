# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/vmware/pinniped
tags: v*
paths:
  - deploy/*/*.pinniped.dev_*.yaml
license: Apache-2.0
