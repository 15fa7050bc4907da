# yaml-language-server: $schema=../../source.schema.json
git: https://github.com/grafana/agent
tags: v*
paths:
  - operations/agent-static-operator/crds/monitoring.grafana.com_[a-o]*.yaml
license: Apache-2.0
# The pattern leaves out PodLogs, which grafana/alloy now owns.
