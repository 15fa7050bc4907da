# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/banzaicloud/koperator
tags: v*
paths:
  - config/base/crds/*.yaml
license: Apache-2.0
