packages:
  - packages/*
verifyDepsBeforeRun: install
ignoredBuiltDependencies:
  - es5-ext
  - esbuild
  - msgpackr-extract
