# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/vshn/appcat
tags: v*
paths:
  - crds/*.yaml
license: BSD-3-Clause
