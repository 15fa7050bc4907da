# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/epam/edp-keycloak-operator
tags: v*
paths:
  - config/crd/bases/*.yaml
license: Apache-2.0
licenseFiles:
  - LICENSE-2.0
