# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/project-akri/akri
tags: v*
paths:
  - deployment/helm/crds/*.yaml
license: Apache-2.0
