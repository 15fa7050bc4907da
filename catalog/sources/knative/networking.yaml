# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/knative/networking
branch: main
paths:
  - config/certificate.yaml
  - config/domain-claim.yaml
  - config/ingress.yaml
  - config/serverlessservice.yaml
license: Apache-2.0
