# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/openfaas/faas-netes
tags: "*"
paths:
  - artifacts/crds/*openfaas.com_*.yaml
# LICENSE quotes MIT, which covers only third parties' contributions.
license: LicenseRef-OpenFaaS-CE-EULA
