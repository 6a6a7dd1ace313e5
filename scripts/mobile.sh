# ./run android and ./run ios: check for the SDKs, generate the platform's project, and build it.

missing=()

# need WHAT COMMAND...: notes WHAT as missing unless the command succeeds.
need() {
  "${@:2}" >/dev/null 2>&1 || missing+=("$1")
}

prepare_mobile() {
  if [[ ${#missing[@]} -gt 0 ]]; then
    echo "Par Four cannot be built for $1 here. This is missing:" >&2
    printf '  - %s\n' "${missing[@]}" >&2
    exit 1
  fi
  rustup target add "${@:2}"
  install_node_tools
  node scripts/notices.js "$2"
}

# tauri PLATFORM COMMAND...: the generated projects call back into this same, pinned CLI.
tauri() {
  tests/node_modules/.bin/tauri "$@" --ci --config src-tauri/bundle/notices.json --config "$(node scripts/mobile.js config)"
}

ndk_aligns_to_16_kb() {
  local major
  major=$(sed -n 's/^Pkg.Revision *= *\([0-9]*\).*/\1/p' "$NDK_HOME/source.properties")
  [[ $major -ge 28 ]]
}

build_android() {
  export NDK_HOME=${NDK_HOME:-$(printf '%s\n' "${ANDROID_HOME:-}"/ndk/* | sort -V | tail -n 1)}
  need "a JDK, 17 or later, on PATH or in JAVA_HOME" "${JAVA_HOME:+$JAVA_HOME/bin/}javac" --release 17 -version
  need "the Android SDK with its platform tools, in the folder that ANDROID_HOME names" test -d "${ANDROID_HOME:-}/platform-tools"
  need "NDK 28 or later, which Google Play needs for 16 KB pages, in NDK_HOME or ANDROID_HOME/ndk" ndk_aligns_to_16_kb
  need "rustup, to add Rust's Android targets" rustup --version
  prepare_mobile Android aarch64-linux-android armv7-linux-androideabi i686-linux-android x86_64-linux-android
  [[ -d src-tauri/gen/android ]] || tauri android init
  node scripts/mobile.js android src-tauri
  tauri android build --apk --aab "$@"
}

build_ios() {
  need "macOS" test "$(uname)" = Darwin
  need "Xcode with the iOS SDK, selected by xcode-select" xcrun --sdk iphoneos --show-sdk-path
  need "CocoaPods (brew install cocoapods)" pod --version
  need "rustup, to add Rust's iOS targets" rustup --version
  prepare_mobile iOS aarch64-apple-ios aarch64-apple-ios-sim
  # With Xcode 27 the Swift of Tauri and its plugins links only after swift-rs has mended it with llvm-objcopy.
  rustup component add llvm-tools
  [[ -d src-tauri/gen/apple ]] || tauri ios init
  node scripts/mobile.js ios src-tauri
  # The CLI has installed it. The project is made again, so that it lists the privacy manifest.
  xcodegen generate --spec src-tauri/gen/apple/project.yml
  # Without a team there is no signing, so the build is for the simulator.
  [[ -n ${APPLE_DEVELOPMENT_TEAM:-} ]] || set -- --target aarch64-sim "$@"
  tauri ios build "$@"
}
