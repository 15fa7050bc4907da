# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/quay/quay-operator
branch: master
paths:
  - config/crd/bases/quay.redhat.com_*.yaml
license: Apache-2.0
