# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/cert-manager/approver-policy
tags: v*
paths:
  - deploy/crds/*.yaml
license: Apache-2.0
