# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/project-codeflare/codeflare-operator
tags: v*
paths:
  - config/crd/crd-appwrapper.yml
license: Apache-2.0
# AppWrapper is a copy, kept until the project that defines it is in the catalog.
