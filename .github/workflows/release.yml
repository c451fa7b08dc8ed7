name: Downloads

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  linux:
    # The oldest system on offer, since the program needs its builder's glibc or newer.
    runs-on: ubuntu-22.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: .ci/run
      - run: python build/smoke.py dist/lastcard/lastcard
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: |
            dist/*.deb
            dist/*.tar.xz
            dist/*.sha256
            dist/lastcard/THIRD-PARTY-LICENCES.txt

  windows:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: mamba-org/setup-micromamba@v2
      - run: sudo apt-get update && sudo apt-get install -y wine wine64 nsis xvfb
      - run: python build/package.py windows
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: |
            dist/*.exe
            dist/*.sha256

  windows-smoke:
    needs: windows
    runs-on: windows-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: actions/download-artifact@v4
        with:
          name: windows
          path: dist
      - run: Start-Process (Get-Item dist/*-setup.exe) /S -Wait
      - run: python build/smoke.py "$env:LOCALAPPDATA/Programs/Last Card/lastcard.exe"
      - run: python build/smoke.py (Get-Item dist/*-portable.exe)

  macos:
    needs: linux
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: actions/download-artifact@v4
        with:
          name: linux
          path: dist
      - run: python build/package.py macos
      - run: hdiutil attach dist/*.dmg -mountpoint volume
      - run: python build/smoke.py "volume/Last Card.app/Contents/MacOS/lastcard"
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: |
            dist/*.dmg
            dist/*-macos.sha256
