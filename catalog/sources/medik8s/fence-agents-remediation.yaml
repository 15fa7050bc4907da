# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/medik8s/fence-agents-remediation
tags: v*
paths:
  - config/crd/bases/*.yaml
license: Apache-2.0
