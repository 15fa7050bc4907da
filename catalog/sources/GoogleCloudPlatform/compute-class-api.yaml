# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/GoogleCloudPlatform/compute-class-api
tags: "*"
paths:
  - cloud.google.com_*.yaml
license: Apache-2.0
