# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/temporalio/temporal-worker-controller
tags: v*
paths:
  - helm/temporal-worker-controller-crds/templates/*.yaml
license: MIT
