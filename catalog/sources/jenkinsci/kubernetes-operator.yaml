# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/jenkinsci/kubernetes-operator
tags: v*
paths:
  - config/crd/bases/*.yaml
license: Apache-2.0
licenseReason: Only the website's content is under another licence.
