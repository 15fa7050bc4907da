# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/zakkg3/ClusterSecret
tags: "*"
paths:
  - charts/cluster-secret/crds/*.yaml
license: Apache-2.0
