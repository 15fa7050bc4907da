# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/GoogleCloudPlatform/gke-networking-api
tags: v*
paths:
  - config/crds/*.yaml
license: Apache-2.0
