# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/kubernetes-sigs/wg-policy-prototypes
branch: master
paths:
  - policy-report/crd/v1beta2/reports.x-k8s.io_*.yaml
license: Apache-2.0
