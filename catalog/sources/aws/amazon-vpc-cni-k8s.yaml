# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/aws/amazon-vpc-cni-k8s
tags: v*
paths:
  - charts/aws-vpc-cni/crds/customresourcedefinition.yaml
license: Apache-2.0
