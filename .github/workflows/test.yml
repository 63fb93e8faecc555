name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-24.04, command: .ci/run }
          - { os: macos-latest, command: npm test }
          - { os: windows-latest, command: npm test }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - uses: actions/cache@v5
        with:
          path: ~/.cache/initlab
          key: tools-${{ matrix.os }}-${{ hashFiles('scripts/lib/toolchain.mjs', 'scripts/lint.mjs') }}
      - run: ${{ matrix.command }}
