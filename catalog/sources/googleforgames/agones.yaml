# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/googleforgames/agones
tags: v*
paths:
  - install/yaml/install.yaml
license: Apache-2.0
