# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/cilium/tetragon
tags: v*
paths:
  - install/kubernetes/tetragon/crds-yaml/*.yaml
license: Apache-2.0
