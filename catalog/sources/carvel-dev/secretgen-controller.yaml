# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/carvel-dev/secretgen-controller
tags: v*
paths:
  - config/package-bundle/config/crds.yml
license: Apache-2.0
