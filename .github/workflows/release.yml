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
  launch:
    uses: ./.github/workflows/phones.yml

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
      SIGNS_WINDOWS: ${{ secrets.WINDOWS_CERTIFICATE != '' }}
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
      # Given a certificate, the bundler signs the program before it packs it, and then the installer.
      - name: Install the certificate
        if: runner.os == 'Windows' && env.SIGNS_WINDOWS == 'true'
        shell: pwsh
        env:
          CERTIFICATE: ${{ secrets.WINDOWS_CERTIFICATE }}
          PASSWORD: ${{ secrets.WINDOWS_CERTIFICATE_PASSWORD }}
        run: |
          $file = "$env:RUNNER_TEMP/certificate.pfx"
          [IO.File]::WriteAllBytes($file, [Convert]::FromBase64String($env:CERTIFICATE))
          $password = ConvertTo-SecureString $env:PASSWORD -AsPlainText -Force
          $installed = Import-PfxCertificate -FilePath $file -CertStoreLocation Cert:/CurrentUser/My -Password $password
          $windows = @{ certificateThumbprint = $installed.Thumbprint; digestAlgorithm = "sha256"; timestampUrl = "http://timestamp.digicert.com" }
          @{ bundle = @{ windows = $windows } } | ConvertTo-Json | Set-Content "$env:RUNNER_TEMP/signing.json"
      - name: Package and sign
        if: runner.os == 'Windows' && env.SIGNS_WINDOWS == 'true'
        run: ./run package --config "$RUNNER_TEMP/signing.json"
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
          name: release-ios
          if-no-files-found: error
          path: |
            src-tauri/gen/apple/build/*/*.ipa
            src-tauri/gen/apple/build/*.zip

  draft:
    needs: [launch, linux, desktop, android, ios]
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
