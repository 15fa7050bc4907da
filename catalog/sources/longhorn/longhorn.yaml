# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/longhorn/longhorn
tags: v*
paths:
  - deploy/longhorn.yaml
license: Apache-2.0
