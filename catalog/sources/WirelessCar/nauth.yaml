# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/WirelessCar/nauth
tags: v*
paths:
  - charts/nauth-crds/crds/*.yaml
license: Apache-2.0
