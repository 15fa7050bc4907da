# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/hashicorp/hcp-terraform-operator
tags: v*
paths:
  - config/crd/bases/*.yaml
license: MPL-2.0
