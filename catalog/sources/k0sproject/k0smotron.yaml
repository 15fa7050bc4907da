# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/k0sproject/k0smotron
tags: v*
paths:
  - config/standalone/crd/bases/*.yaml
  - config/clusterapi/*/crd/bases/*.yaml
license: Apache-2.0
licenseReason: Only the docs folder is under another licence.
