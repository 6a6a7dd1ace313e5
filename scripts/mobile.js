// What the Tauri CLI's projects for phones lack. Each step can be run again.
//
//   mobile.js config             prints the settings that every `tauri android` and `tauri ios` is given
//   mobile.js android|ios DIR    adapts the project in DIR/gen

const { execFileSync } = require("node:child_process");
const { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } = require("node:fs");
const { join } = require("node:path");
const { PNG } = require("../tests/node_modules/pngjs");

const ROOT = join(__dirname, "..");
const BUNDLE = join(ROOT, "src-tauri/bundle");
const WOOD = "#dcae70";
/** The part of the foreground layer's side at which the icon's corners lie inside the circle that every mask keeps. */
const SAFE_PART = 0.51;

/** From Android 11 an app finds no speech engine unless it says that it will look for one. */
const QUERIES = '<queries><intent><action android:name="android.intent.action.TTS_SERVICE" /></intent></queries>';

function config() {
  const metadata = execFileSync("cargo", ["metadata", "--no-deps", "--format-version", "1"], { cwd: ROOT });
  // Without one the CLI gives every build version 1.0, code 1. It does not read Cargo's.
  const { version } = JSON.parse(metadata).packages.find(({ name }) => name === "parfour");
  const takes = (name, mimeType, type) => ({
    name,
    ext: [],
    mimeType,
    contentTypes: [type],
    role: "Viewer",
    rank: "Alternate",
  });
  // Not for desktops: the Windows installer would make the app the default for these files.
  const fileAssociations = [
    takes("Photo", "image/*", "public.image"),
    takes("Export", "application/zip", "public.zip-archive"),
    // Mail from Windows gives a ZIP file this type.
    takes("Attachment", "application/x-zip-compressed", "com.pkware.zip-archive"),
  ];
  return { version, bundle: { fileAssociations } };
}

function expect(isSo, what) {
  if (!isSo) throw new Error(`The Tauri CLI's template has changed: ${what}.`);
}

/** Leaves a file that has the replacement already as it is. */
function replace(path, pattern, replacement) {
  const text = readFileSync(path, "utf8");
  if (text.includes(replacement)) return;
  expect(pattern.test(text), `${path} has no ${pattern}`);
  writeFileSync(
    path,
    text.replace(pattern, () => replacement),
  );
}

/** The CLI puts a phone's icons in its project if their own folder is beside `gen`. */
function makeIcons(folder) {
  const [scratch, icon] = [mkdtempSync(join(folder, "icons-")), readFileSync(join(ROOT, "ui/art/icon.svg"), "utf8")];
  try {
    const side = 1024 / SAFE_PART;
    const box = `viewBox="${(1024 - side) / 2} ${(1024 - side) / 2} ${side} ${side}"`;
    writeFileSync(join(scratch, "whole.svg"), icon);
    writeFileSync(join(scratch, "padded.svg"), icon.replace(/viewBox="[^"]*"/, box));
    writeFileSync(
      join(scratch, "icon.json"),
      JSON.stringify({ default: "whole.svg", android_fg: "padded.svg", bg_color: WOOD }),
    );
    const cli = join(ROOT, "tests/node_modules/@tauri-apps/cli/tauri.js");
    execFileSync(process.execPath, [cli, "icon", join(scratch, "icon.json"), "--output", scratch], { stdio: "pipe" });
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

function android(folder) {
  const main = join(folder, "gen/android/app/src/main");
  const [manifest, activity] = [
    join(main, "AndroidManifest.xml"),
    join(main, "java/app/parfour/puzzles/MainActivity.kt"),
  ];
  expect(existsSync(activity), `there is no ${activity}`);
  for (const name of ["MainActivity.kt", "DevicePlugin.kt"]) cpSync(join(BUNDLE, name), join(activity, "..", name));
  cpSync(join(BUNDLE, "android"), join(main, "res"), { recursive: true });
  replace(manifest, /<uses-permission android:name="android.permission.INTERNET" \/>/, "<!-- No network. -->");
  const rules =
    'android:fullBackupContent="@xml/backup_rules" android:dataExtractionRules="@xml/data_extraction_rules"';
  replace(manifest, /<application\b/, `<application ${rules}`);
  // Without this, Android may slide the whole window up, and before Android 11 it does not report the keyboard's height.
  replace(manifest, /<activity\b/, '<activity android:windowSoftInputMode="adjustResize"');
  replace(manifest, /<\/manifest>/, `${QUERIES}\n</manifest>`);
  makeIcons(folder);
}

function ios(folder) {
  const project = join(folder, "gen/apple");
  // XcodeGen copies what it finds among the sources to the bundle's root, where the App Store looks.
  expect(
    /^ +- path: parfour_iOS$/m.test(readFileSync(join(project, "project.yml"), "utf8")),
    "parfour_iOS is no source",
  );
  cpSync(join(BUNDLE, "PrivacyInfo.xcprivacy"), join(project, "parfour_iOS/PrivacyInfo.xcprivacy"));
  // Xcode runs the CLI from the project's folder, wherever the path that was written there starts.
  const cli = 'node "$SRCROOT/../../../tests/node_modules/.bin/tauri" ios xcode-script';
  replace(join(project, "project.yml"), /(?<=^ +)\S.* ios xcode-script/m, cli);
  const icons = join(project, "Assets.xcassets/AppIcon.appiconset");
  expect(existsSync(icons), `there is no ${icons}`);
  makeIcons(folder);
  // The App Store refuses an icon that has an alpha channel, even an opaque one.
  for (const path of readdirSync(icons).flatMap((name) => (name.endsWith(".png") ? join(icons, name) : []))) {
    writeFileSync(path, PNG.sync.write(PNG.sync.read(readFileSync(path)), { colorType: 2 }));
  }
}

const [step, folder] = process.argv.slice(2);
if (step === "config") console.log(JSON.stringify(config()));
else ({ android, ios })[step](folder);
