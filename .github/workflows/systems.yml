name: Tests and downloads

on: [push, pull_request, workflow_dispatch]

permissions:
  contents: read

jobs:
  check:
    name: ${{ matrix.job }} on ${{ matrix.system }}
    strategy:
      fail-fast: false
      matrix:
        job: [tests, download]
        # A Linux download needs a C library as new as its builder's, hence the older Ubuntu.
        system: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - uses: actions/setup-node@v4
        with:
          node-version: 22

      - if: matrix.job == 'tests'
        # With CI set, a test that lacks a tool of Debian's fails. Here it skips; .ci/run has them all.
        run: env -u CI python scripts/run.py test
        shell: bash

      - if: matrix.job == 'download'
        run: |
          python -m pip install --editable '.[download]'
          python scripts/build_download.py
          python -m scripts.try_download dist/lanplay/lanplay
        shell: bash
      - if: matrix.job == 'download'
        uses: actions/upload-artifact@v4
        with:
          name: lanplay-${{ runner.os }}-${{ runner.arch }}
          path: dist/lanplay-*
          if-no-files-found: error
