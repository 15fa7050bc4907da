# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/eraser-dev/eraser
tags: v*
paths:
  - config/crd/bases/eraser.sh_*.yaml
license: Apache-2.0
