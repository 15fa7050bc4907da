# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/crossplane-contrib/function-patch-and-transform
tags: v*
paths:
  - package/input/*.yaml
license: Apache-2.0
