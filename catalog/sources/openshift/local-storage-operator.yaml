# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/openshift/local-storage-operator
branch: main
paths:
  - config/manifests/stable/local.storage.openshift.io_*.yaml
license: Apache-2.0
