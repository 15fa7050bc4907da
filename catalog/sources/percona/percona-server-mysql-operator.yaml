# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/percona/percona-server-mysql-operator
tags: v*
paths:
  - config/crd/bases/*.yaml
license: Apache-2.0
licenseReason: The only addition is Apache's own notice, reworded.
