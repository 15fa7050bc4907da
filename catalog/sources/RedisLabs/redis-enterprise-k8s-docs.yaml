# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/RedisLabs/redis-enterprise-k8s-docs
tags: v8.0.20-23
paths:
  - crds/*.yaml
# The repository has no licence.
license: LicenseRef-Redis-Enterprise
private: true
