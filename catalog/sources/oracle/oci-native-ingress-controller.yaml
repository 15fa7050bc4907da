# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/oracle/oci-native-ingress-controller
tags: v*
paths:
  - helm/oci-native-ingress-controller/crds/*.yaml
license: UPL-1.0
