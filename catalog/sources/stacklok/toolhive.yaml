# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/stacklok/toolhive
tags: v*
paths:
  - deploy/charts/operator-crds/files/crds/*.yaml
license: Apache-2.0
