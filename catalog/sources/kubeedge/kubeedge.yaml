# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/kubeedge/kubeedge
tags: v*
paths:
  - build/crds/**/*.yaml
license: Apache-2.0
