# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/flanksource/canary-checker
tags: v*
paths:
  - config/deploy/*.yml
license: Apache-2.0
