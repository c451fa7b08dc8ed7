name: Downloads

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-24.04
    # The program needs about as new a glibc as its builder has, so it is built on Debian 12.
    # The image's own Python is used because setup-python would supply one built for the runner's glibc.
    container:
      image: python:3.11-bookworm
      # The tests kill programs that have worker processes, which stay as zombies without an init.
      options: --init
    steps:
      - uses: actions/checkout@v6
      # A test installs from this repository with git, and the container's user does not own it.
      - run: git config --global --add safe.directory '*'
      - run: .ci/run
      - name: Check that the program needs no glibc newer than Ubuntu 22.04's
        run: |
          needed=$(dpkg-deb --field dist/*.deb Depends | grep -oP 'libc6 \(>= \K[0-9.]+')
          echo "It needs glibc $needed."
          dpkg --compare-versions "$needed" le 2.35
      - run: python build/smoke.py dist/lastcard/lastcard
      - uses: actions/upload-artifact@v7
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
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: mamba-org/setup-micromamba@v3
      - run: sudo apt-get update && sudo apt-get install -y wine wine64 nsis xvfb
      - run: python build/package.py windows
      - uses: actions/upload-artifact@v7
        with:
          name: windows
          path: |
            dist/*.exe
            dist/*.sha256

  windows-smoke:
    needs: windows
    runs-on: windows-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/download-artifact@v8
        with:
          name: windows
          path: dist
      - run: Start-Process (Get-Item dist/*-setup.exe) /S -Wait
      - run: python build/smoke.py "$env:LOCALAPPDATA/Programs/Last Card/lastcard.exe"
      - run: python build/smoke.py (Get-Item dist/*-portable.exe)
      # Some of these tests run only on Windows.
      - run: python build/run.py tests tests/net/test_accepting.py

  macos:
    needs: linux
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: macos-26, architecture: arm64 }
          - { runner: macos-26-intel, architecture: x86_64 }
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/download-artifact@v8
        with:
          name: linux
          path: dist
      - run: python build/package.py macos
      - run: hdiutil attach dist/*.dmg -mountpoint volume
      - run: python build/smoke.py "volume/Last Card.app/Contents/MacOS/lastcard"
      - uses: actions/upload-artifact@v7
        with:
          name: macos-${{ matrix.architecture }}
          path: |
            dist/*.dmg
            dist/*-macos-*.sha256
