# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/k0sproject/k0s
tags: v*
paths:
  - static/_crds/*/*.yaml
license: Apache-2.0
licenseReason: Only the docs folder is under another licence.
