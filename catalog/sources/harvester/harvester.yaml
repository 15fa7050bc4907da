# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/harvester/harvester
tags: v*
paths:
  - deploy/charts/harvester-crd/templates/harvesterhci.io_*.yaml
license: Apache-2.0
