# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/servicemeshinterface/smi-sdk-go
tags: v*
paths:
  - crds/*.yaml
license: Apache-2.0
licenseReason: The only addition is a second line of copyright holders.
