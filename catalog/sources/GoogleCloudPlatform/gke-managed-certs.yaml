# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/GoogleCloudPlatform/gke-managed-certs
tags: v*
paths:
  - deploy/managedcertificates-crd.yaml
license: Apache-2.0
