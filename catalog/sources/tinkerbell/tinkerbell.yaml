# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/tinkerbell/tinkerbell
tags: v*
paths:
  - crd/bases/v1alpha1/*.yaml
license: Apache-2.0
