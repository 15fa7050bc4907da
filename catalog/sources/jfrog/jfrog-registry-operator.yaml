# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/jfrog/jfrog-registry-operator
tags: "*"
paths:
  - config/crd/bases/*_cluster_scope.yaml
license: Apache-2.0
