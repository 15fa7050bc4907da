# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/kaito-project/kaito
tags: v*
paths:
  - config/crd/bases/*.yaml
license: Apache-2.0
licenseReason: The file repeats passages of Apache's text in other words, and adds no restriction.
