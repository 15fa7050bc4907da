# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/dapr/dapr
tags: v*
paths:
  - charts/dapr/crds/*.yaml
license: Apache-2.0
licenseReason: The only addition is a second line of copyright holders.
