# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/openreports/reports-api
branch: main
paths:
  - config/crd/openreports.io_*.yaml
license: Apache-2.0
