# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/authzed/spicedb-operator
tags: v*
paths:
  - config/crds/*.yaml
license: Apache-2.0
