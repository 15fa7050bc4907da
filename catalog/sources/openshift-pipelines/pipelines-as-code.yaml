# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/openshift-pipelines/pipelines-as-code
tags: v*
paths:
  - config/300-repositories.yaml
license: Apache-2.0
