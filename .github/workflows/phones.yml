name: Phones

on:
  push:
    branches: [main]
  workflow_call:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  android:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      # A debug build is signed, and so can be installed.
      - run: NDK_HOME=$ANDROID_NDK_LATEST_HOME ./run android --debug --target x86_64
      - name: Let the emulator use the processor
        run: sudo chown "$USER" /dev/kvm
      - uses: reactivecircus/android-emulator-runner@v2
        with:
          api-level: 35
          arch: x86_64
          target: google_apis
          script: scripts/first-launch.sh android
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: launch-android
          path: launch

  ios:
    runs-on: macos-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - run: ./run ios --debug
      - run: scripts/first-launch.sh ios
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: launch-ios
          path: launch
