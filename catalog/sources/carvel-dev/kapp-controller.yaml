# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/carvel-dev/kapp-controller
tags: v*
paths:
  - config/config/crds.yml
license: Apache-2.0
