// The phones' projects, as the Tauri CLI makes them and scripts/mobile.js adapts them. No SDK is needed.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { XMLParser, XMLValidator } from "fast-xml-parser";
import { parse as parsePlist } from "plist";
import { PNG } from "pngjs";
import { locale } from "./support/locales.js";
import { ROOT, scratchFolder } from "./support/scratch.js";

/** Only macOS has `tauri ios`, so its template comes from the newest crate of the CLI's line. */
const CLI_CRATE = "2.12.4";

const read = (...path) => readFileSync(join(...path), "utf8");
const script = (...args) =>
  execFileSync("node", [join(ROOT, "scripts/mobile.js"), ...args], { encoding: "utf8", stdio: "pipe" });
const config = script("config");
const [, version] = read(ROOT, "Cargo.toml").match(/^version = "(.*)"/m);

function readXml(...path) {
  assert.equal(XMLValidator.validate(read(...path)), true);
  return new XMLParser({ ignoreAttributes: false, attributeNamePrefix: "", removeNSPrefix: true }).parse(read(...path));
}

function write(path, text) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text, { mode: 0o755 });
}

/** The CLI makes the project before it needs anything of an SDK but its files' names. */
function androidProject() {
  const [checkout, sdk] = [scratchFolder(), scratchFolder()];
  for (const name of ["Cargo.toml", "Cargo.lock", "src-tauri", "ui"]) {
    cpSync(join(ROOT, name), join(checkout, name), {
      recursive: true,
      filter: (path) => path !== join(ROOT, "src-tauri/gen"),
    });
  }
  write(join(sdk, "ndk/28.0.1/source.properties"), "Pkg.Revision = 28.0.1\n");
  mkdirSync(join(sdk, "platform-tools"));
  for (const abi of [
    "aarch64-linux-android",
    "armv7a-linux-androideabi",
    "i686-linux-android",
    "x86_64-linux-android",
  ]) {
    write(join(sdk, `ndk/28.0.1/toolchains/llvm/prebuilt/linux-x86_64/bin/${abi}26-clang`), "");
  }
  // So that a build ends where it would install a target.
  write(join(sdk, "bin/rustup"), "#!/bin/sh\nexit 1\n");
  const env = {
    ...process.env,
    ANDROID_HOME: sdk,
    JAVA_HOME: sdk,
    NDK_HOME: join(sdk, "ndk/28.0.1"),
    PATH: `${sdk}/bin:${process.env.PATH}`,
  };
  const cli = join(ROOT, "tests/node_modules/.bin/tauri");
  const tauri = (...args) =>
    spawnSync(cli, ["android", ...args, "--ci", "--config", config], { cwd: checkout, env, encoding: "utf8" });
  const { status, stderr } = tauri("init", "--skip-targets-install");
  assert.equal(status, 0, stderr);
  return { folder: join(checkout, "src-tauri"), app: join(checkout, "src-tauri/gen/android/app"), tauri };
}

function iosProject() {
  execFileSync("cargo", ["info", `tauri-cli@${CLI_CRATE}`], { cwd: scratchFolder(), stdio: "pipe" });
  const registries = join(process.env.CARGO_HOME ?? join(homedir(), ".cargo"), "registry/src");
  const templates = readdirSync(registries).map((name) =>
    join(registries, name, `tauri-cli-${CLI_CRATE}/templates/mobile/ios`),
  );
  const folder = scratchFolder();
  const project = join(folder, "gen/apple");
  cpSync(templates.find(existsSync), project, { recursive: true });
  const spec = read(project, "project.yml").replaceAll("{{app.name}}", "parfour");
  write(join(project, "project.yml"), spec.replace("{{ tauri-binary-args-str }}", "tauri ios xcode-script"));
  return { folder, project };
}

test("Android's project has no network, backs up no photo, has Cargo's version and an icon that no mask crops", () => {
  const { folder, app, tauri } = androidProject();
  const main = join(app, "src/main");
  for (const _ of ["once", "again"]) script("android", folder);

  const { manifest } = readXml(main, "AndroidManifest.xml");
  assert.equal(manifest["uses-permission"], undefined);
  assert.equal(manifest.application.activity.windowSoftInputMode, "adjustResize");
  const rules = (name) => readXml(main, "res", `${manifest.application[name].slice(1)}.xml`);
  for (const { include } of [
    rules("fullBackupContent")["full-backup-content"],
    rules("dataExtractionRules")["data-extraction-rules"]["cloud-backup"],
  ]) {
    assert.deepEqual(
      include.map(({ domain, path }) => `${domain}/${path}`),
      ["root/parfour.db", "root/parfour.db-wal", "root/parfour.begun"],
    );
  }
  for (const name of ["MainActivity.kt", "DevicePlugin.kt"])
    assert.equal(read(main, "java/app/parfour/puzzles", name), read(ROOT, "src-tauri/bundle", name));
  assert.equal(manifest.queries.intent.action.name, "android.intent.action.TTS_SERVICE");
  // The plugin shares files from the cache, through this provider.
  assert.equal(manifest.application.provider.authorities.replace(/^\$\{\w+\}/, ""), ".fileprovider");
  const cache = readXml(main, "res/xml/file_paths.xml").paths["cache-path"];
  assert.equal(cache.path, ".");
  assert.ok(read(ROOT, "src-tauri/src/self_test.rs").includes(`.fileprovider/${cache.name}"`));
  const { include } = readXml(main, "res/xml-v28/backup_rules.xml")["full-backup-content"];
  assert.deepEqual(include, [
    ...rules("fullBackupContent")["full-backup-content"].include,
    { domain: "root", path: "pictures", requireFlags: "deviceToDeviceTransfer" },
  ]);

  const { width, data } = PNG.sync.read(readFileSync(join(main, "res/mipmap-xxxhdpi/ic_launcher_foreground.png")));
  let reach = 0;
  for (let at = 0; at < width * width; at++) {
    if (data[4 * at + 3] > 127)
      reach = Math.max(reach, Math.hypot((at % width) / width - 0.5, Math.floor(at / width) / width - 0.5));
  }
  assert.ok(reach > 0.28 && reach <= 33 / 108, `${reach}`);

  const { stderr } = tauri("build");
  assert.ok(existsSync(join(app, "tauri.properties")), stderr);
  const [major, minor, patch] = version.split(".").map(Number);
  assert.deepEqual(read(app, "tauri.properties").match(/(?<==).*/g), [version, `${major * 1e6 + minor * 1e3 + patch}`]);
});

test("iOS's project has its privacy manifest among the sources, and every icon without alpha", () => {
  const { folder, project } = iosProject();
  for (const _ of ["once", "again"]) script("ios", folder);
  assert.match(read(project, "project.yml"), /^ +node "\$SRCROOT\S+tauri" ios xcode-script -v /m);
  const privacy = parsePlist(read(project, "parfour_iOS/PrivacyInfo.xcprivacy"));
  assert.equal(privacy.NSPrivacyTracking, false);
  assert.match(
    privacy.NSPrivacyAccessedAPITypes.map((api) => api.NSPrivacyAccessedAPIType).join(),
    /FileTimestamp.*DiskSpace/,
  );
  const icons = join(project, "Assets.xcassets/AppIcon.appiconset");
  const { images } = JSON.parse(read(icons, "Contents.json"));
  assert.ok(images.length > 10);
  for (const { filename } of images)
    assert.equal(PNG.sync.read(readFileSync(join(icons, filename))).alpha, false, filename);
});

test("the plists and the settings offer the app for photos and exports, and never as the default", () => {
  const plist = (platform) =>
    parsePlist(read(ROOT, "src-tauri", JSON.parse(read(ROOT, "src-tauri/tauri.conf.json")).bundle[platform].infoPlist));
  assert.ok(plist("iOS").NSPhotoLibraryUsageDescription);
  assert.equal(plist("iOS").LSSupportsOpeningDocumentsInPlace, false);
  const expected = ["public.image Alternate", "public.zip-archive Alternate"];
  assert.deepEqual(
    plist("macOS").CFBundleDocumentTypes.map((type) => `${type.LSItemContentTypes} ${type.LSHandlerRank}`),
    expected,
  );
  assert.deepEqual(
    JSON.parse(config).bundle.fileAssociations.map((type) => `${type.contentTypes} ${type.rank}`),
    [...expected, "com.pkware.zip-archive Alternate"],
  );
  assert.equal(JSON.parse(config).version, version);
  assert.match(
    read(ROOT, "src-tauri/bundle/app.parfour.puzzles.metainfo.xml"),
    new RegExp(`<releases>\\s*<release version="${version}"`),
  );
});

const { packages } = JSON.parse(
  execFileSync("cargo", ["metadata", "--locked", "--format-version", "1"], { cwd: ROOT, maxBuffer: 1e8 }),
);
/** Gives the folder of a crate that the app is built with, whichever platform it is for. */
const crate = (name) => dirname(packages.find((known) => known.name === name).manifest_path);

test("iOS is given a scene delegate that tao has, and one scene", () => {
  const manifest = parsePlist(read(ROOT, "src-tauri/bundle/ios.plist")).UIApplicationSceneManifest;
  const [{ UISceneDelegateClassName: delegate }] = manifest.UISceneConfigurations.UIWindowSceneSessionRoleApplication;
  assert.ok(read(crate("tao"), "src/platform_impl/ios/scene.rs").includes(`#[name = "${delegate}"]`));
  assert.equal(manifest.UIApplicationSupportsMultipleScenes, false);
});

test("every Swift function that Rust links to is public, as Xcode 27 needs", () => {
  const plugins = read(ROOT, "src-tauri/Cargo.toml").match(/^tauri-plugin-[\w-]+/gm);
  const folders = plugins.map((name) => join(crate(name), "ios/Sources")).filter(existsSync);
  const sources = folders.flatMap((folder) => readdirSync(folder).map((name) => read(folder, name)));
  const exported = sources.join().match(/@_cdecl\(.*\)\s+\w+/g);
  assert.ok(exported.length > 1);
  for (const declaration of exported) assert.match(declaration, /public$/);
});

test("Rust calls only commands that the Kotlin plugin has, with the arguments that they read", () => {
  const kotlin = read(ROOT, "src-tauri/bundle/DevicePlugin.kt");
  const calls = [...read(ROOT, "src-tauri/src/android.rs").matchAll(/call\(app, "(\w+)", json!\((.*)\)\)/g)];
  assert.equal(calls.length, kotlin.match(/@Command/g).length);
  for (const [, command, json] of calls) {
    const [body] = kotlin.split(`@Command\n  fun ${command}(`)[1].split("\n\n");
    const type = body.match(/parseArgs\((\w+)/)?.[1];
    const fields =
      type &&
      kotlin
        .split(`class ${type} {`)[1]
        .split("}")[0]
        .match(/(?<=var )\w+/g);
    assert.deepEqual(json.match(/\w+(?=":)/g) ?? undefined, fields, command);
  }
});

test("WebView2's own keys are off, and the listing's privacy policy is the app's", () => {
  assert.equal(JSON.parse(read(ROOT, "src-tauri/tauri.conf.json")).app.windows[0].browserAcceleratorKeys, false);
  const inApp = Object.entries(locale("en")).flatMap(([key, text]) => (key.startsWith("privacy.") ? text : []));
  assert.deepEqual(read(ROOT, "docs/privacy.md").replace("# ", "").trim().split("\n\n"), inApp);
});

test("an edit that matches nothing fails loudly", () => {
  const android = androidProject();
  const manifest = join(android.app, "src/main/AndroidManifest.xml");
  write(manifest, read(manifest).replace("permission.INTERNET", "permission.NETWORK"));
  assert.throws(() => script("android", android.folder), /template has changed.*INTERNET/);
  const ios = iosProject();
  rmSync(join(ios.project, "Assets.xcassets"), { recursive: true });
  assert.throws(() => script("ios", ios.folder), /template has changed.*AppIcon/);
});
