# For a tag such as v0.2.0, makes the downloads and publishes them as a release.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  make:
    strategy:
      matrix:
        include:
          - { downloads: windows linux, runner: ubuntu-latest }
          - { downloads: app, runner: ubuntu-latest }
          - { downloads: macos, runner: macos-latest }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 45
    env:
      CHROMIUM: google-chrome
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable && rustup default stable
      - run: .ci/downloads ${{ matrix.downloads }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.downloads }}
          path: target/downloads

  publish:
    needs: make
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: downloads
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" downloads/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
