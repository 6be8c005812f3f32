name: CI

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test-linux:
    strategy:
      fail-fast: false
      matrix:
        suite: [test, 'test:long']
    runs-on: ubuntu-24.04
    # Debian has every tool that the tests need, and Ubuntu does not. The private LAN needs the privileges.
    container:
      image: node:22-bookworm
      options: --privileged --init --shm-size=2g
    timeout-minutes: ${{ matrix.suite == 'test' && 45 || 120 }}
    env:
      BONDEBRIDGE_REQUIRE_TOOLS: '1'
    steps:
      - uses: actions/checkout@v5
      # The checkout belongs to another user, and a test installs from it.
      - run: git config --system --add safe.directory '*'
      # For Chromium 69 and the Windows build of Node.
      - uses: mamba-org/setup-micromamba@v2
        if: matrix.suite == 'test:long'
      - run: npm run ${{ matrix.suite }}
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: test-results-linux-${{ strategy.job-index }}
          path: test-results
          if-no-files-found: ignore

  test:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
        suite: [test, 'test:long']
    runs-on: ${{ matrix.os }}
    timeout-minutes: ${{ matrix.suite == 'test' && 45 || 120 }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          cache: npm
      - name: Test all that needs no namespaces
        run: npm run ${{ matrix.suite }}
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: test-results-${{ matrix.os }}-${{ strategy.job-index }}
          path: test-results
          if-no-files-found: ignore

  package:
    if: github.event_name != 'pull_request'
    needs: [test-linux, test]
    strategy:
      fail-fast: false
      matrix:
        # One machine for each processor, so that every packaged app can be started.
        os: [windows-latest, windows-11-arm, macos-latest, macos-15-intel, ubuntu-24.04, ubuntu-24.04-arm]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          cache: npm
      - name: Check that the tag is the package's version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(node --print "require('./package.json').version")"
      - run: npm ci --ignore-scripts
      - name: Build the installers, signed and notarised if the secrets exist
        run: npm run dist -- --strict "--homepage=$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
        env:
          CSC_LINK: ${{ runner.os == 'macOS' && secrets.MAC_CERTIFICATE || '' }}
          CSC_KEY_PASSWORD: ${{ runner.os == 'macOS' && secrets.MAC_CERTIFICATE_PASSWORD || '' }}
          APPLE_ID: ${{ runner.os == 'macOS' && secrets.APPLE_ID || '' }}
          APPLE_APP_SPECIFIC_PASSWORD: ${{ runner.os == 'macOS' && secrets.APPLE_APP_SPECIFIC_PASSWORD || '' }}
          APPLE_TEAM_ID: ${{ runner.os == 'macOS' && secrets.APPLE_TEAM_ID || '' }}
          WIN_CSC_LINK: ${{ runner.os == 'Windows' && secrets.WINDOWS_CERTIFICATE || '' }}
          WIN_CSC_KEY_PASSWORD: ${{ runner.os == 'Windows' && secrets.WINDOWS_CERTIFICATE_PASSWORD || '' }}
      - name: Install the deb, play a game, and remove it
        if: runner.os == 'Linux'
        # Ubuntu allows the sandbox only with the AppArmor profile that the deb brings.
        run: |
          sudo apt-get update
          sudo apt-get install --yes ./dist/*.deb xvfb
          xvfb-run --auto-servernum node scripts/run.js try-package /opt/Bondebridge/bondebridge
          sudo apt-get remove --yes bondebridge
          test ! -e /opt/Bondebridge
      - name: Play a game in the AppImage
        if: runner.os == 'Linux'
        run: xvfb-run --auto-servernum node scripts/run.js try-package dist/*.AppImage
      - name: Install the app, play a game, and uninstall it
        if: runner.os == 'Windows'
        shell: pwsh
        run: ./scripts/package/try-installer.ps1
      - name: Play a game in the app
        if: runner.os == 'macOS'
        run: node scripts/run.js try-package dist/mac*/Bondebridge.app/Contents/MacOS/Bondebridge
      - name: Pack the command
        if: matrix.os == 'ubuntu-24.04'
        run: npm pack --pack-destination dist
      - uses: actions/upload-artifact@v4
        with:
          name: installers-${{ matrix.os }}
          path: |
            dist/*.exe
            dist/*.dmg
            dist/*.deb
            dist/*.AppImage
            dist/*.tar.gz
            dist/*.tgz
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: package
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: installers-*
          merge-multiple: true
          path: installers
      - name: Draft the release
        run: gh release create "$GITHUB_REF_NAME" installers/* --draft --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
