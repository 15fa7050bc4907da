# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/tektoncd/operator
tags: v*
paths:
  - config/base/generated-crds/*.yaml
license: Apache-2.0
