# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/chaosblade-io/chaosblade-operator
tags: v*
paths:
  - deploy/crds/chaosblade.io_chaosblades_crd.yaml
license: Apache-2.0
