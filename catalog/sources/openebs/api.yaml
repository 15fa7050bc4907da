# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/openebs/api
tags: v*
paths:
  - config/crds/bases/*.yaml
  - config/crds/openebs.io_*.yaml
license: Apache-2.0
