# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/kubernetes-sigs/security-profiles-operator
tags: v*
paths:
  - deploy/helm/crds/crds.yaml
license: Apache-2.0
