# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/projectcontour/contour
tags: v*
paths:
  - examples/contour/01-crds.yaml
license: Apache-2.0
