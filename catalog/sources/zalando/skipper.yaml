# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/zalando/skipper
tags: v*
paths:
  - dataclients/kubernetes/deploy/apply/routegroups_crd.yaml
license: Apache-2.0
licenseReason: Only the pathmux folder is under another licence.
