# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/radius-project/radius
tags: v*
paths:
  - deploy/Chart/crds/*/*.yaml
license: Apache-2.0
licenseReason: The only addition is a second line of copyright holders.
