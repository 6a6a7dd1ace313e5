name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  self-test:
    uses: ./.github/workflows/self-test.yml

  advisories:
    uses: ./.github/workflows/advisories.yml

  linux:
    runs-on: ubuntu-24.04
    # The oldest Ubuntu gives the packages the widest reach, and its image outlives its runner.
    container: ubuntu:22.04
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates curl git
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - uses: dtolnay/rust-toolchain@stable
      - run: ./run package
      - name: Check the installers' size
        run: node --test tests/release.test.js
      - uses: actions/upload-artifact@v4
        with:
          name: release-linux
          if-no-files-found: error
          path: |
            target/release/bundle/*/*.deb
            target/release/bundle/*/*.rpm

  desktop:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    env:
      SIGNS_MACOS: ${{ secrets.APPLE_CERTIFICATE != '' }}
      SIGNS_WINDOWS: ${{ secrets.AZURE_CLIENT_SECRET != '' }}
    steps:
      - uses: actions/checkout@v4
      - if: (runner.os == 'macOS' && env.SIGNS_MACOS != 'true') || (runner.os == 'Windows' && env.SIGNS_WINDOWS != 'true')
        run: ./run package
      - name: Package, sign and notarise
        if: runner.os == 'macOS' && env.SIGNS_MACOS == 'true'
        run: ./run package
        env:
          APPLE_CERTIFICATE: ${{ secrets.APPLE_CERTIFICATE }}
          APPLE_CERTIFICATE_PASSWORD: ${{ secrets.APPLE_CERTIFICATE_PASSWORD }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_PASSWORD: ${{ secrets.APPLE_PASSWORD }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}
      # The key never leaves the signing service. The bundler runs the command on the program, and then on the installer.
      - name: Package and sign
        if: runner.os == 'Windows' && env.SIGNS_WINDOWS == 'true'
        run: |
          cargo install --locked artifact-signing-cli --version 0.12.0
          jq --null-input '{bundle: {windows: {signCommand: {cmd: "artifact-signing-cli", args: ["-e", env.ENDPOINT, "%1"]}}}}' \
            >"$RUNNER_TEMP/signing.json"
          ./run package --config "$RUNNER_TEMP/signing.json"
        env:
          ENDPOINT: ${{ secrets.AZURE_ARTIFACT_SIGNING_ENDPOINT }}
          AZURE_ARTIFACT_SIGNING_ACCOUNT: ${{ secrets.AZURE_ARTIFACT_SIGNING_ACCOUNT }}
          AZURE_ARTIFACT_SIGNING_CERTIFICATE_PROFILE: ${{ secrets.AZURE_ARTIFACT_SIGNING_CERTIFICATE_PROFILE }}
          AZURE_CLIENT_ID: ${{ secrets.AZURE_CLIENT_ID }}
          AZURE_CLIENT_SECRET: ${{ secrets.AZURE_CLIENT_SECRET }}
          AZURE_TENANT_ID: ${{ secrets.AZURE_TENANT_ID }}
      - uses: actions/upload-artifact@v4
        with:
          name: release-${{ matrix.os }}
          if-no-files-found: error
          path: |
            target/release/bundle/nsis/*.exe
            target/universal-apple-darwin/release/bundle/dmg/*.dmg

  android:
    runs-on: ubuntu-24.04
    env:
      SIGNS: ${{ secrets.ANDROID_KEYSTORE != '' }}
    steps:
      - uses: actions/checkout@v4
      - run: NDK_HOME=$ANDROID_NDK_LATEST_HOME ./run android
      - run: |
          mkdir built
          outputs=src-tauri/gen/android/app/build/outputs
          cp "$outputs"/apk/universal/release/*.apk built/par-four.apk
          cp "$outputs"/bundle/universalRelease/*.aab built/par-four.aab
      - name: Sign
        if: env.SIGNS == 'true'
        env:
          KEYSTORE: ${{ secrets.ANDROID_KEYSTORE }}
          PASSWORD: ${{ secrets.ANDROID_KEYSTORE_PASSWORD }}
          ALIAS: ${{ secrets.ANDROID_KEY_ALIAS }}
        run: |
          keystore=$RUNNER_TEMP/release.jks
          base64 -d <<<"$KEYSTORE" >"$keystore"
          tools=$(printf '%s\n' "$ANDROID_HOME"/build-tools/* | sort -V | tail -n 1)
          "$tools/apksigner" sign --ks "$keystore" --ks-pass env:PASSWORD --ks-key-alias "$ALIAS" built/par-four.apk
          jarsigner -keystore "$keystore" -storepass:env PASSWORD built/par-four.aab "$ALIAS"
      - uses: actions/upload-artifact@v4
        with:
          name: release-android
          if-no-files-found: error
          path: built/*.a[pa][kb]

  ios:
    runs-on: xcode-27
    env:
      SIGNS: ${{ secrets.IOS_CERTIFICATE != '' }}
    steps:
      - uses: actions/checkout@v4
      - name: Build for the simulator
        if: env.SIGNS != 'true'
        run: |
          ./run ios
          cd src-tauri/gen/apple/build
          zip -qry par-four-simulator.zip ./*/*.app
      - name: Build and sign
        if: env.SIGNS == 'true'
        run: ./run ios --export-method app-store-connect
        env:
          APPLE_DEVELOPMENT_TEAM: ${{ secrets.APPLE_TEAM_ID }}
          IOS_CERTIFICATE: ${{ secrets.IOS_CERTIFICATE }}
          IOS_CERTIFICATE_PASSWORD: ${{ secrets.IOS_CERTIFICATE_PASSWORD }}
          IOS_MOBILE_PROVISION: ${{ secrets.IOS_MOBILE_PROVISION }}
      - uses: actions/upload-artifact@v4
        with:
          name: release-ios
          if-no-files-found: error
          path: |
            src-tauri/gen/apple/build/*/*.ipa
            src-tauri/gen/apple/build/*.zip

  draft:
    needs: [self-test, advisories, linux, desktop, android, ios]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: release-*
      - run: find . -type f -exec gh release create "$GITHUB_REF_NAME" --draft --repo "$GITHUB_REPOSITORY" {} +
        env:
          GH_TOKEN: ${{ github.token }}
