packages:
  - tools
  - packages/core
  - packages/validate
  - packages/client
  - packages/generated/*

# `npm start` and `npm test` set up a fresh clone by themselves.
verifyDepsBeforeRun: install

allowBuilds:
  esbuild: false
