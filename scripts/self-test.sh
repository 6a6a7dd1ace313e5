#!/usr/bin/env bash
# self-test.sh android|ios|windows|macos: installs the last release build, and fails unless its self-test passes.
# It leaves the verdict and screenshots in `launch`.
set -euo pipefail
cd "$(dirname "$0")/.."
APP=app.parfour.puzzles
VERDICT=$PWD/launch/self-test.json
rm -rf launch
mkdir launch

# eventually COMMAND...: tries the command for five minutes, which is longer than a self-test may take.
eventually() {
  local end=$((SECONDS + 300))
  until "$@"; do
    [[ $SECONDS -lt $end ]] || return 1
    sleep 2
  done
}

# android_shows TEXT: among what a screen reader would find.
android_shows() {
  adb shell uiautomator dump /sdcard/screen.xml >/dev/null && adb shell grep -q "'$1'" /sdcard/screen.xml
}

android() {
  # A release build is not signed, and only a signed one can be installed.
  local tools keys=launch/throwaway.jks verdict=/sdcard/Android/data/$APP/files/self-test.json
  tools=$(printf '%s\n' "$ANDROID_HOME"/build-tools/* | sort -V | tail -n 1)
  keytool -genkeypair -keystore $keys -storepass throwaway -alias test -keyalg RSA -dname CN=test
  "$tools/apksigner" sign --ks $keys --ks-pass pass:throwaway --out launch/test.apk \
    src-tauri/gen/android/app/build/outputs/apk/universal/release/*.apk
  adb install -r launch/test.apk
  rm $keys launch/test.apk*
  trap 'adb logcat -d >launch/android.log' EXIT
  adb shell am start -n "$APP/.MainActivity" --ez self-test true
  eventually adb shell test -s $verdict
  adb pull $verdict "$VERDICT"

  adb shell am start -S -W -n "$APP/.MainActivity"
  eventually android_shows "Tower of Hanoi"
  adb exec-out screencap -p >launch/android.png
  # This recreates the activity.
  adb shell settings put system font_scale 1.3
  sleep 10
  adb exec-out screencap -p >launch/android-recreated.png
  # Back still closes a sheet, and does not leave the app. These keys open Settings from Home.
  adb shell input keyevent TAB TAB ENTER
  eventually android_shows Theme
  adb shell input keyevent BACK
  eventually android_shows "Tower of Hanoi"
  if android_shows Theme; then exit 1; fi
}

ios() {
  local phone launched
  xcodebuild -version | grep -E '^Xcode (2[7-9]|[3-9][0-9])'
  phone=$(xcrun simctl list devices available --json | jq -er '
    [.devices | to_entries[] | select(.key | test("iOS-(2[7-9]|[3-9][0-9])")).value[] | select(.name | startswith("iPhone"))][-1].udid')
  xcrun simctl bootstatus "$phone" -b
  xcrun simctl install "$phone" src-tauri/gen/apple/build/*/*.app
  ls "$(xcrun simctl get_app_container "$phone" "$APP" app)/PrivacyInfo.xcprivacy"
  # A simulator's app is a process of this machine, and so can write the verdict here.
  xcrun simctl launch "$phone" "$APP" --self-test="$VERDICT"
  eventually test -s "$VERDICT"
  launched=$(xcrun simctl launch --terminate-running-process "$phone" "$APP")
  sleep 10
  xcrun simctl io "$phone" screenshot launch/ios.png
  # An ordinary launch uses the real data folder, and its process must still be alive.
  kill -0 "${launched##* }"
}

windows() {
  # Git's bash would take a single slash for the start of a path.
  target/release/bundle/nsis/*.exe //S
  "$LOCALAPPDATA/Par Four/parfour.exe" --self-test="$(cygpath --windows "$VERDICT")"
}

macos() {
  "target/universal-apple-darwin/release/bundle/macos/Par Four.app/Contents/MacOS/parfour" --self-test="$VERDICT"
}

"$1"
jq . "$VERDICT"
jq --exit-status .passed "$VERDICT"
