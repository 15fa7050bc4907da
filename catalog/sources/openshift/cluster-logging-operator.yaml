# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/openshift/cluster-logging-operator
branch: master
paths:
  - config/crd/bases/*.yaml
license: Apache-2.0
