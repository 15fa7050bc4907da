# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/splunk/splunk-operator
tags: "*"
paths:
  - config/crd/bases/*.yaml
license: Apache-2.0
licenseReason: The rest of the file is about third parties' code.
