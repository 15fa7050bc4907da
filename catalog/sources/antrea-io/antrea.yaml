# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/antrea-io/antrea
tags: v*
paths:
  - build/charts/antrea/crds/*.yaml
license: Apache-2.0
