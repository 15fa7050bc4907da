# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/eclipse-che/che-operator
tags: "*"
paths:
  - config/crd/bases/*.yaml
license: EPL-2.0
