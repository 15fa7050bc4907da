# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/percona/percona-postgresql-operator
tags: v*
paths:
  - config/crd/bases/*.percona.com_*.yaml
license: Apache-2.0
licenseReason: The only addition is Apache's own notice, reworded.
# The pattern leaves out the copies of CrunchyData/postgres-operator's CRDs that some releases keep in this folder.
