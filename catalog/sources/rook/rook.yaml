# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/rook/rook
tags: v*
paths:
  - deploy/examples/crds.yaml
license: Apache-2.0
# objectbucket.io is a copy, kept until the project that defines it is in the catalog.
