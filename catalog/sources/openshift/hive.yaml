# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/openshift/hive
branch: master
paths:
  - config/crds/*.yaml
license: Apache-2.0
