# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/seaweedfs/seaweedfs-operator
tags: "*"
paths:
  - config/crd/bases/*.yaml
license: Apache-2.0
