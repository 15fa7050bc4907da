# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/FyraLabs/chisel-operator
tags: v*
paths:
  - deploy/crd/exit-node*.yaml
license: GPL-3.0-only
