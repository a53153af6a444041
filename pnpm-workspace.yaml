packages:
  - packages/*
  - bench

engineStrict: true

# Its binary comes as a package of its own.
ignoredBuiltDependencies:
  - esbuild
