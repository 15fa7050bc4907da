# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/Apicurio/apicurio-registry-operator
tags: v*
paths:
  - config/crd/resources/registry.apicur.io_*.yaml
license: Apache-2.0
