# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/openshift/api
branch: master
paths:
  - route/v1/zz_generated.crd-manifests/*[a-z]s.crd.yaml
  - config/v1/zz_generated.crd-manifests/*[a-z]s.crd.yaml
  - config/v1/zz_generated.crd-manifests/*-Default.crd.yaml
  - security/v1/zz_generated.crd-manifests/*[a-z]s.crd.yaml
  - quota/v1/zz_generated.crd-manifests/*[a-z]s.crd.yaml
  - console/v1/zz_generated.crd-manifests/*[a-z]s.crd.yaml
  - operator/v1/zz_generated.crd-manifests/*[a-z]s.crd.yaml
  - operator/v1/zz_generated.crd-manifests/*-Default.crd.yaml
license: Apache-2.0
