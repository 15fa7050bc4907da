# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/openshift/ptp-operator
branch: main
paths:
  - config/crd/bases/ptp.openshift.io_*.yaml
license: Apache-2.0
