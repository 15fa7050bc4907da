# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/kubev2v/forklift
tags: v*
paths:
  - operator/config/crd/bases/*.yaml
license: Apache-2.0
