# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/aws/eks-anywhere-packages
tags: v*
paths:
  - config/crd/bases/*.yaml
license: Apache-2.0
