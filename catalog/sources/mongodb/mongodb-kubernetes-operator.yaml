# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/mongodb/mongodb-kubernetes-operator
tags: v*
paths:
  - config/crd/bases/*.yaml
license: Apache-2.0
licenseReason: LICENSE.md only says that all but the agent binary is under the text in APACHE2.
licenseFiles:
  - APACHE2
  - LICENSE.md
