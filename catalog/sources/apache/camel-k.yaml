# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/apache/camel-k
tags: v*
paths:
  - pkg/resources/config/crd/bases/*.yaml
license: Apache-2.0
