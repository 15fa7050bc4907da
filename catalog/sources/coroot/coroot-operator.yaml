# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/coroot/coroot-operator
tags: v*
paths:
  - config/crd/coroot.com_coroots.yaml
license: Apache-2.0
