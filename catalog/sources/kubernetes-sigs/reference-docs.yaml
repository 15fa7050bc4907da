# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/kubernetes-sigs/reference-docs
branch: master
openapi: true
paths:
  - gen-apidocs/config/v1_36/swagger.json
channels:
  "1.35":
    - gen-apidocs/config/v1_35/swagger.json
  "1.34":
    - gen-apidocs/config/v1_34/swagger.json
license: Apache-2.0
