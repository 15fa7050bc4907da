# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/tektoncd/triggers
tags: v*
paths:
  - config/300-*.yaml
license: Apache-2.0
