# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/apache/apisix-ingress-controller
tags: "*"
paths:
  - config/crd/bases/*.yaml
license: Apache-2.0
licenseReason: The rest of the file is about third parties' code.
