# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/kluctl/template-controller
tags: v*
paths:
  - config/crd/bases/templates.kluctl.io_*.yaml
license: Apache-2.0
