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
  desktop:
    strategy:
      fail-fast: false
      matrix:
        # The oldest Ubuntu gives the packages the widest reach.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    env:
      SIGNS_MACOS: ${{ secrets.APPLE_CERTIFICATE != '' }}
      SIGNS_WINDOWS: ${{ secrets.WINDOWS_CERTIFICATE != '' }}
    steps:
      - uses: actions/checkout@v4
      - if: runner.os != 'macOS' || env.SIGNS_MACOS != 'true'
        run: ./run package
      - name: Check the installers' size
        if: runner.os == 'Linux'
        run: node --test tests/release.test.js
      - name: Package, sign and notarise
        if: runner.os == 'macOS' && env.SIGNS_MACOS == 'true'
        run: ./run package
        env:
          APPLE_CERTIFICATE: ${{ secrets.APPLE_CERTIFICATE }}
          APPLE_CERTIFICATE_PASSWORD: ${{ secrets.APPLE_CERTIFICATE_PASSWORD }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_PASSWORD: ${{ secrets.APPLE_PASSWORD }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}
      - name: Sign the installer
        if: runner.os == 'Windows' && env.SIGNS_WINDOWS == 'true'
        shell: pwsh
        env:
          CERTIFICATE: ${{ secrets.WINDOWS_CERTIFICATE }}
          PASSWORD: ${{ secrets.WINDOWS_CERTIFICATE_PASSWORD }}
        run: |
          $bytes = [Convert]::FromBase64String($env:CERTIFICATE)
          $certificate = [Security.Cryptography.X509Certificates.X509Certificate2]::new($bytes, $env:PASSWORD)
          Get-Item target/release/bundle/nsis/*.exe |
            Set-AuthenticodeSignature -Certificate $certificate -HashAlgorithm SHA256 -TimestampServer http://timestamp.digicert.com
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          if-no-files-found: error
          path: |
            target/release/bundle/*/*.deb
            target/release/bundle/*/*.rpm
            target/release/bundle/nsis/*.exe
            target/release/bundle/dmg/*.dmg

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
          name: android
          if-no-files-found: error
          path: built/*.a[pa][kb]

  ios:
    runs-on: macos-latest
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
          name: ios
          if-no-files-found: error
          path: |
            src-tauri/gen/apple/build/*/*.ipa
            src-tauri/gen/apple/build/*.zip

  draft:
    needs: [desktop, android, ios]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
      - run: find . -type f -exec gh release create "$GITHUB_REF_NAME" --draft --repo "$GITHUB_REPOSITORY" {} +
        env:
          GH_TOKEN: ${{ github.token }}
