# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/mongodb/mongodb-kubernetes
tags: "*"
paths:
  - config/crd/bases/mongodb.com_*.yaml
  - config/crd/bases/ai.mongodb.com_*.yaml
# Apache-2.0 applies only to managing Community clusters, and a customer agreement to the rest.
license: LicenseRef-MongoDB-MCK
licenseFiles:
  - LICENSE-MCK
