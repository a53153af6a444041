packages:
  - packages/*
  - bench

engineStrict: true

# Their binaries come as packages of their own.
ignoredBuiltDependencies:
  - esbuild
  - msgpackr-extract
