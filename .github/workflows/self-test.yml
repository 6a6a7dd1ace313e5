name: Self-test

on:
  push:
    branches: [main]
  workflow_call:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  android:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - run: NDK_HOME=$ANDROID_NDK_LATEST_HOME ./run android --target x86_64
      - name: Let the emulator use the processor
        run: sudo chown "$USER" /dev/kvm
      - uses: reactivecircus/android-emulator-runner@v2
        with:
          api-level: 35
          arch: x86_64
          target: google_apis
          script: scripts/self-test.sh android
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: launch-android
          path: launch

  ios:
    runs-on: xcode-27
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - run: ./run ios
      - run: scripts/self-test.sh ios
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: launch-ios
          path: launch

  desktop:
    strategy:
      fail-fast: false
      matrix:
        system: [windows, macos]
    runs-on: ${{ matrix.system }}-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - run: ./run package
      - run: scripts/self-test.sh ${{ matrix.system }}
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: launch-${{ matrix.system }}
          path: launch
