# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/redhat-developer/gitops-operator
tags: v*
paths:
  - config/crd/bases/pipelines.openshift.io_*.yaml
  - config/crd/bases/argoproj.io_rolloutmanagers.yaml
license: Apache-2.0
# RolloutManager is a copy, kept until the project that defines it is in the catalog.
