# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/gardener/etcd-druid
tags: v*
paths:
  - api/core/v1alpha1/crds/*s.yaml
license: Apache-2.0
