# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/FairwindsOps/rbac-manager
tags: v*
paths:
  - deploy/2_crd.yaml
license: Apache-2.0
