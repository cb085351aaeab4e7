name: Build, test and package

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-24.04
    timeout-minutes: 150
    # The lab and the packages' tests make namespaces.
    container:
      image: debian:12
      options: --privileged --init
    steps:
      - run: apt-get update && apt-get install --yes bzip2 ca-certificates git
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
      - run: git config --global --add safe.directory "$PWD"
      - run: .ci/run
      - run: ./dev package debian && ./dev package linux
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: dist/

  windows-package:
    runs-on: ubuntu-24.04
    timeout-minutes: 150
    container:
      image: debian:13
    env:
      OUTRIGGER_CACHE: /var/cache/outrigger-dev
    steps:
      - run: apt-get update && apt-get install --yes ca-certificates git zstd
      - uses: actions/checkout@v4
      - uses: actions/cache@v4
        with:
          path: /var/cache/outrigger-dev/windows/prefix
          key: windows-${{ hashFiles('packaging/windows/dependencies.sh', 'packaging/libssh2/*') }}
      - run: packaging/windows/test.sh
      - run: packaging/windows/package.sh
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: dist/

  windows:
    needs: windows-package
    runs-on: windows-2022
    timeout-minutes: 15
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: windows
      - name: Install, lint a script, and start the window
        shell: pwsh
        run: |
          Start-Process -Wait (Get-Item *-setup.exe) /S
          $folder = "$env:LOCALAPPDATA/Programs/Outrigger"
          Set-Content job.sh "#!/bin/bash`n#SBATCH -time=10`ntrue"
          if (-not (& "$folder/outrigger-cli.exe" lint job.sh | Select-String "two dashes")) { exit 1 }
          $window = Start-Process -PassThru "$folder/outrigger.exe"
          if ($window.WaitForExit(10000)) { exit 1 }
          Stop-Process $window
          exit 0

  macos:
    runs-on: macos-26
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - run: packaging/macos/package.sh
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: dist/
