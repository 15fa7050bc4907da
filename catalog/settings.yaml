format: 1

# The npm scope of the generated packages.
scope: "@crds"

# A source under any other licence builds into private packages, which are never published.
licenses:
  - Apache-2.0
  - BSD-2-Clause
  - BSD-3-Clause
  - ISC
  - MIT
  - MPL-2.0
