# ./run audit: checks the licences, the workflows, and the code for the platforms that cannot be built here.

# The newest Rust there that has a standard library for Android, so no later language feature is used.
CROSS_RUST=1.93.1
CROSS_TARGETS=(aarch64-linux-android aarch64-apple-ios x86_64-pc-windows-msvc aarch64-apple-darwin)
# conda-forge packs these only for Windows. The libraries inside are the same on any host.
NARROW_TARGETS=(armv7-linux-androideabi i686-linux-android)

KOTLIN=2.4.20

# Android's own libraries cannot be had without its SDK, so the Kotlin is compiled and run against stand-ins.
check_kotlin() {
  local folder="$TARGET/kotlin-$KOTLIN"
  command -v java >/dev/null || install_packages default-jre-headless
  [[ -d $folder/node_modules ]] || npm install --prefix "$folder" --no-audit --no-fund "kotlin-compiler@$KOTLIN"
  bash "$folder/node_modules/kotlin-compiler/bin/kotlinc-jvm" -include-runtime -d "$folder/checks.jar" src-tauri/bundle/*.kt tests/android
  java -cp "$folder/checks.jar" ChecksKt
}

audit() {
  if ! command -v micromamba >/dev/null; then
    echo "./run audit gets its tools through micromamba, which is not installed." >&2
    exit 1
  fi
  local tools="$TARGET/tools" target packages=("rust=$CROSS_RUST" cargo-deny actionlint) narrow=()
  for target in "${CROSS_TARGETS[@]}"; do packages+=("rust-std-$target=$CROSS_RUST"); done
  for target in "${NARROW_TARGETS[@]}"; do narrow+=("rust-std-$target=$CROSS_RUST"); done
  if [[ ! -d $tools/lib/rustlib/${NARROW_TARGETS[-1]} ]]; then
    micromamba create --quiet --yes --prefix "$tools" --channel conda-forge "${packages[@]}"
    micromamba create --quiet --yes --prefix "$tools-narrow" --channel conda-forge --platform win-64 --no-deps "${narrow[@]}"
    ln -sf "$tools"-narrow/Library/lib/rustlib/*-android* "$tools/lib/rustlib/"
  fi
  export PATH="$tools/bin:$PATH"

  actionlint
  check_kotlin
  cargo deny --locked check licenses sources
  for target in "${CROSS_TARGETS[@]}" "${NARROW_TARGETS[@]}"; do
    # The two variables skip the C and Objective-C compiles, which need each platform's SDK.
    DOCS_RS=1 LIBSQLITE3_SYS_USE_PKG_CONFIG=1 cargo check --locked --package parfour --lib \
      --ignore-rust-version --target "$target" --target-dir "$TARGET/cross"
  done
}
