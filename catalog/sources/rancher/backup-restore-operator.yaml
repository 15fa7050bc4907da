# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/rancher/backup-restore-operator
tags: v*
paths:
  - pkg/crds/yaml/generated/*.yaml
license: Apache-2.0
