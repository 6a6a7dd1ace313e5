#!/usr/bin/env bash
# first-launch.sh android|ios: installs the last build in an emulator or a simulator, and fails unless it
# starts and stays up. It leaves screenshots in `launch`.
set -euo pipefail
cd "$(dirname "$0")/.."
APP=app.parfour.puzzles
mkdir -p launch

# android_shows TEXT: among what a screen reader would find.
android_shows() {
  adb shell uiautomator dump /sdcard/screen.xml >/dev/null
  adb shell grep -q "'$1'" /sdcard/screen.xml
}

android() {
  adb install -r src-tauri/gen/android/app/build/outputs/apk/universal/debug/*.apk
  trap 'adb logcat -d >launch/android.log' EXIT
  adb shell am start -W -n "$APP/.MainActivity"
  sleep 20
  adb exec-out screencap -p >launch/android.png
  android_shows "Tower of Hanoi"
  # This recreates the activity.
  adb shell settings put system font_scale 1.3
  sleep 10
  adb exec-out screencap -p >launch/android-recreated.png
  # Back still closes a sheet, and does not leave the app. Settings is the first control of Home.
  adb shell input keyevent TAB ENTER
  sleep 3
  android_shows Theme
  adb shell input keyevent BACK
  sleep 3
  android_shows "Tower of Hanoi"
  if android_shows Theme; then exit 1; fi
}

ios() {
  local phone
  phone=$(xcrun simctl list devices available --json | jq -r '[.devices[][] | select(.name | startswith("iPhone"))][0].udid')
  xcrun simctl bootstatus "$phone" -b
  xcrun simctl install "$phone" src-tauri/gen/apple/build/*/*.app
  local started
  started=$(xcrun simctl launch "$phone" "$APP")
  sleep 20
  xcrun simctl io "$phone" screenshot launch/ios.png
  ls "$(xcrun simctl get_app_container "$phone" "$APP" app)/PrivacyInfo.xcprivacy"
  ls "$(xcrun simctl get_app_container "$phone" "$APP" data)/Library/Application Support/$APP/parfour.db"
  # A simulator's app is a process of this machine.
  ps -p "${started##* }"
}

"$1"
