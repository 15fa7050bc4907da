# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/gravitee-io/gravitee-kubernetes-operator
tags: "*"
paths:
  - crds/gravitee.io/*.yaml
license: Apache-2.0
