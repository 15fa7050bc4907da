# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/kubernetes-sigs/prow
branch: main
paths:
  - config/prow/cluster/prowjob-crd/prowjob_customresourcedefinition.yaml
license: Apache-2.0
