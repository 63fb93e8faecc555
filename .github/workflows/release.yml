name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  release:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    permissions:
      contents: write
      id-token: write
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          check-latest: true
      - run: .ci/run
      - name: Name this repository in the package, as provenance requires
        run: npm pkg set repository.type=git "repository.url=git+$GITHUB_SERVER_URL/$GITHUB_REPOSITORY.git"
      - run: npm run build:release -- "$GITHUB_REF_NAME"
      # This comes first, so that the release does not depend on npm.
      - name: Attach the files to a release
        run: |
          gh release view "$GITHUB_REF_NAME" >/dev/null ||
            gh release create "$GITHUB_REF_NAME" build/release/files/* --verify-tag --notes-file build/release/notes.md
        env:
          GH_TOKEN: ${{ github.token }}
      # npm 11.5.1 and later, as in Node 24, sign in with the job's own identity, and add provenance.
      - name: Publish to npm, as a trusted publisher
        run: npm publish ./build/release/files/*.tgz --access public
