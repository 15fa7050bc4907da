# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/ansible/awx-operator
tags: "*"
paths:
  - config/crd/bases/*.yaml
license: Apache-2.0
