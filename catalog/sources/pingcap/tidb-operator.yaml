# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/pingcap/tidb-operator
tags: v*
paths:
  - manifests/crd/*.yaml
license: Apache-2.0
