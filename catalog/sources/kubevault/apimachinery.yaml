# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/kubevault/apimachinery
tags: v*
paths:
  - crds/*.yaml
license: Apache-2.0
