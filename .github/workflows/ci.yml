name: Test and package

on: [push, pull_request]

permissions:
  contents: read

jobs:
  licences:  # the texts come from Debian's packages, which only Linux can fetch
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: sudo apt-get update && python -m pip install -e . && python -m tools.package licences
      - uses: actions/upload-artifact@v4
        with:
          name: licences
          path: build/licences

  build:
    needs: licences
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-22.04, windows-latest, macos-latest, macos-15-intel]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Install what the window and sound tests use
        if: runner.os == 'Linux'
        run: sudo apt-get update && xargs sudo apt-get install -y --no-install-recommends < .ci/packages
      - run: python -m pip install -e ".[test,package]"
      - name: Test
        run: python -m pytest -q -n auto
        env:
          CI: ""  # the third-party samples are not in the repository, so their tests skip
      - uses: actions/download-artifact@v4
        with:
          name: licences
          path: build/licences
      - run: python -m tools.package
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: dist/side-and-squared-*
