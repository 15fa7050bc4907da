# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/openshift/oadp-operator
branch: master
paths:
  - config/crd/bases/*oadp.openshift.io_*.yaml
license: Apache-2.0
