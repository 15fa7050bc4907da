# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/scylladb/scylla-operator
tags: v*
paths:
  - pkg/api/scylla/*/*.yaml
license: Apache-2.0
