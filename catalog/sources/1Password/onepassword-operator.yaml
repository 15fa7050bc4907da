# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/1Password/onepassword-operator
tags: v*
paths:
  - config/crd/bases/*.yaml
license: MIT
