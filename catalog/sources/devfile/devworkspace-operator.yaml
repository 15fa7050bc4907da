# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/devfile/devworkspace-operator
tags: v*
paths:
  - deploy/templates/crd/bases/controller.devfile.io_*.yaml
license: Apache-2.0
