# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/argoproj-labs/gitops-promoter
tags: v*
paths:
  - config/crd/bases/*.yaml
license: Apache-2.0
