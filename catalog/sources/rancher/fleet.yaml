# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/rancher/fleet
tags: v*
paths:
  - charts/fleet-crd/templates/crds.yaml
license: Apache-2.0
