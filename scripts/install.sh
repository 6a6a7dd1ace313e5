# What ./run needs from the system, installed on first use.

install_packages() {
  command -v dpkg-query >/dev/null || return 0
  local missing=() package
  for package in "$@"; do
    [[ $(dpkg-query -W -f='${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
  done
  [[ ${#missing[@]} -gt 0 ]] || return 0
  echo "Installing system packages: ${missing[*]}"
  local as_root=(env DEBIAN_FRONTEND=noninteractive)
  [[ $EUID -eq 0 ]] || as_root=(sudo "${as_root[@]}")
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

install_build_tools() {
  install_packages build-essential pkg-config libwebkit2gtk-4.1-dev "$@"
}

install_node_tools() {
  command -v npm >/dev/null || install_packages nodejs npm
  [[ tests/node_modules/.package-lock.json -nt tests/package-lock.json ]] || npm ci --prefix tests --no-audit --no-fund
}

install_test_tools() {
  install_build_tools webkit2gtk-driver xvfb xauth xdotool xclip x11-utils openbox dbus-x11 procps python3-gi sqlite3 strace \
    imagemagick orca at-spi2-core gir1.2-atspi-2.0 fonts-noto-core fonts-noto-cjk "$@"
  # Debian has Chromium's headless shell, which is the quickest. Ubuntu has only the whole browser, as a snap.
  if grep -qs '^ID=debian' /etc/os-release; then
    install_packages chromium-headless-shell
  elif ! command -v chromium >/dev/null && ! command -v google-chrome >/dev/null; then
    if grep -qs '^ID=ubuntu' /etc/os-release; then install_packages chromium-browser; else install_packages chromium; fi
  fi
  install_node_tools
  cargo clippy --version >/dev/null 2>&1 || rustup component add clippy
  cargo fmt --version >/dev/null 2>&1 || rustup component add rustfmt
}
