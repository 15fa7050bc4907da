# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/GoogleCloudPlatform/gke-gateway-api
tags: v*
paths:
  - config/crd/*.yaml
license: Apache-2.0
