# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/kubevela/kubevela
tags: v*
paths:
  - charts/vela-core/crds/*.yaml
license: Apache-2.0
