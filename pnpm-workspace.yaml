packages:
  - packages/*
  - scripts/reference
verifyDepsBeforeRun: install
ignoredBuiltDependencies:
  - es5-ext
  - esbuild
  - msgpackr-extract
