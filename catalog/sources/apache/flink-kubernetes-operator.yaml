# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/apache/flink-kubernetes-operator
tags: release-*
paths:
  - helm/flink-kubernetes-operator/crds/*.yml
license: Apache-2.0
