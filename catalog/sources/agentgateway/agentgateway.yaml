# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/agentgateway/agentgateway
tags: v*
paths:
  - controller/install/helm/agentgateway-crds/templates/*.yaml
license: Apache-2.0
