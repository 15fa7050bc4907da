# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/apache/spark-kubernetes-operator
tags: "*"
paths:
  - build-tools/helm/spark-kubernetes-operator/crds/*.yaml
license: Apache-2.0
licenseReason: The rest of the file is about third parties' code.
