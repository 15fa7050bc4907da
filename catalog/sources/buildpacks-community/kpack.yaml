# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/buildpacks-community/kpack
tags: v*
paths:
  - config/*.yaml
license: Apache-2.0
