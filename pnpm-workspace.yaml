packages:
  - apps/*
  - packages/*
  - languages
  - e2e
  - scripts/docs

# These ship their binaries in packages, so their install scripts have nothing to do.
ignoredBuiltDependencies:
  - core-js # Its script only prints a banner.
  - esbuild
  - msgpackr-extract

overrides:
  # This optional transport installs from GitHub, and we use the ws one.
  "colyseus>@colyseus/uwebsockets-transport": "-"

packageExtensions:
  # It parses through the compiler's JavaScript API, which TypeScript 7 no longer has.
  dependency-cruiser:
    dependencies:
      typescript: ~5.9.0

patchedDependencies:
  # It would take a list that starts with BM, MZ or OTTO for a picture, a program or a font.
  jschardet@4.1.0: patches/jschardet@4.1.0.patch
