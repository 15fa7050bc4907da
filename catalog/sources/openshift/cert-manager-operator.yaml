# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/openshift/cert-manager-operator
branch: master
paths:
  - config/crd/bases/operator.openshift.io_*.yaml
license: Apache-2.0
