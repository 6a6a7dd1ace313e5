// A photo past a limit is refused from its header, so a small cap on memory must be enough.
// One at the limit of its kind opens within the budget, which leaves room for the app under 512 MB.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { constants, deflateSync } from "node:zlib";
import { bitmap, builtIn, saveAs } from "../support/photos.js";
import { ROOT, TARGET } from "../support/scratch.js";

function importWithin(bytes, path) {
  const command = [`--data=${bytes}`, join(TARGET, "debug/examples/import"), path, `${path}.out`];
  // Each thread's stack counts towards the cap.
  return spawnSync("prlimit", command, { encoding: "utf8", env: { ...process.env, RAYON_NUM_THREADS: "2" } });
}

function assertRefused(path, reason) {
  const { status, stderr } = importWithin(32e6, path);
  assert.match(stderr, reason);
  assert.equal(status, 1);
}

function assertOpens(path) {
  const { status, stderr } = importWithin(335e6, path);
  assert.equal(status, 0, stderr);
}

const chart = (name) => readFileSync(join(ROOT, "src-tauri/crates/photo/tests/charts/colour", name));
const bytes = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part)));
const littleEndian = (length, ...numbers) =>
  numbers.flatMap((number) => Array.from({ length }, (_, at) => (number >>> (8 * at)) & 255));
const bigEndian = (length, ...numbers) => numbers.flatMap((number) => littleEndian(length, number).reverse());
const deflatedZeros = (length) => deflateSync(Buffer.alloc(length), { strategy: constants.Z_RLE });

function lengthened(path, length) {
  truncateSync(path, length);
  return path;
}

/** Run-length coded, with a palette, and ended at once: all of it is left black. */
function bmp(width, height) {
  const info = [...littleEndian(4, 40, width, height), ...littleEndian(2, 1, 8), ...littleEndian(4, 1, 2, 0, 0, 1, 0)];
  return bytes("BM", littleEndian(4, 60, 0, 58), info, [0, 0, 0, 0], [0, 1]);
}

/** Flat grey. `sampling` has a component's two factors in each byte. Progressive, it has only its first scan. */
function jpeg(width, height, sampling, { isProgressive = true } = {}) {
  const segment = (marker, content) => bytes([0xff, marker], bigEndian(2, content.length + 2), content);
  const oneCode = (table) => segment(0xc4, [table, 1, ...Array(16).fill(0)]);
  const [across, down] = [sampling[0] >> 4, sampling[0] & 15];
  const units = Math.ceil(width / 8 / across) * Math.ceil(height / 8 / down);
  const blocks = units * sampling.reduce((sum, factors) => sum + (factors >> 4) * (factors & 15), 0);
  const components = sampling.flatMap((factors, at) => [at + 1, factors, 0]);
  return bytes(
    [0xff, 0xd8],
    segment(0xdb, [0, ...Array(64).fill(1)]),
    segment(isProgressive ? 0xc2 : 0xc0, [8, ...bigEndian(2, height, width), sampling.length, ...components]),
    oneCode(0x00),
    oneCode(0x10),
    segment(0xda, [sampling.length, ...sampling.flatMap((_, at) => [at + 1, 0]), 0, isProgressive ? 0 : 63, 0]),
    Buffer.alloc(Math.ceil((blocks * (isProgressive ? 1 : 2)) / 8)),
    [0xff, 0xd9],
  );
}

function pngChunk(name, content) {
  let check = ~0;
  for (const byte of bytes(name, content)) {
    check ^= byte;
    for (let bit = 0; bit < 8; bit++) check = (check >>> 1) ^ (check & 1 ? 0xedb88320 : 0);
  }
  return bytes(bigEndian(4, content.length), name, content, bigEndian(4, ~check));
}

/** One bit a pixel in the file, and RGBA once its palette is applied. */
function interlacedPng(width, height) {
  return bytes(
    chart("plain.png").subarray(0, 8),
    pngChunk("IHDR", [...bigEndian(4, width, height), 1, 3, 0, 0, 1]),
    pngChunk("PLTE", [0, 0, 0]),
    pngChunk("tRNS", [128]),
    pngChunk("IDAT", deflatedZeros(Math.ceil(width / 8 + 4) * height)),
    pngChunk("IEND", []),
  );
}

/** Its frame has the data of one pixel. */
function gif(canvas, frame) {
  const screen = [...littleEndian(2, ...canvas), 0x80, 0, 0, ...Array(6).fill(0)];
  return bytes("GIF89a", screen, ",", littleEndian(2, 0, 0, ...frame), [0, 2, 2, 0x44, 1, 0], ";");
}

/** Every code has one symbol, so the pixels take no bits. */
function losslessWebp(width, height) {
  const content = bytes([0x2f], littleEndian(4, width - 1 + ((height - 1) << 14)), [0x88, 0x88, 0x08, 0, 0]);
  return bytes("RIFF", littleEndian(4, content.length + 12), "WEBPVP8L", littleEndian(4, content.length), content);
}

/** RGB in one strip, whose data follows the directory. */
function tiff(width, height, { bits = 8, compression = 1, length = (width * height * 3 * bits) / 8 } = {}) {
  const tags = {
    256: width,
    257: height,
    258: bits,
    259: compression,
    262: 2,
    273: 122,
    277: 3,
    278: height,
    279: length,
  };
  const entry = ([tag, value]) => [...littleEndian(2, tag, value < 65_536 ? 3 : 4), ...littleEndian(4, 1, value)];
  return bytes("II*\0", littleEndian(4, 8), littleEndian(2, 9), Object.entries(tags).flatMap(entry), [0, 0, 0, 0]);
}

/** The chart, with another size written at `offset` from the first `marker`. */
function claiming(name, marker, offset, size) {
  const file = chart(name);
  file.set(size, file.indexOf(marker) + offset);
  return file;
}

const heif = (name) => (width, height) => claiming(name, "ispe", 8, bigEndian(4, width, height));
const limitOf = (megapixels) => new RegExp(`its kind is ${megapixels} megapixels`);
const WIDTH = 8000;
const heightAt = (megapixels) => (megapixels * 1e6) / WIDTH;

for (const [kind, megapixels, make] of [
  ["BMP", 100, bmp],
  ["progressive 4:2:0 JPEG", 84, (...size) => jpeg(...size, [0x22, 0x11, 0x11])],
  ["progressive 4:4:4 JPEG", 44, (...size) => jpeg(...size, [0x11, 0x11, 0x11])],
  ["progressive CMYK JPEG", 33, (...size) => jpeg(...size, [0x11, 0x11, 0x11, 0x11])],
  ["transparent interlaced PNG", 75, interlacedPng],
  ["lossless WebP", 37, losslessWebp],
]) {
  test(`a ${kind} opens at ${megapixels} megapixels, and is refused past that`, () => {
    assertOpens(saveAs("at", make(WIDTH, heightAt(megapixels))));
    assertRefused(saveAs("past", make(WIDTH, heightAt(megapixels) + 1)), limitOf(megapixels));
  });
}

test("a TIFF in one strip opens at 50 megapixels, and is refused past that", () => {
  assertOpens(lengthened(saveAs("at.tif", tiff(WIDTH, heightAt(50))), 151e6));
  assertRefused(saveAs("past.tif", tiff(WIDTH, heightAt(50) + 1)), limitOf(50));
});

for (const [kind, megapixels, make] of [
  ["GIF", 37, (...size) => gif(size, size)],
  ["lossy WebP", 66, (...size) => claiming("lossy.webp", "VP8 ", 14, littleEndian(2, ...size))],
  ["moving WebP", 25, (width, height) => claiming("animated.webp", "VP8X", 12, littleEndian(3, width - 1, height - 1))],
  ["16-bit TIFF in one strip", 25, (...size) => tiff(...size, { bits: 16 })],
  ["HEIC in one piece", 49, heif("plain.heic")],
  ["4:2:0 AVIF in one piece", 54, heif("420.avif")],
]) {
  test(`a ${kind} is refused past ${megapixels} megapixels`, () => {
    assertRefused(saveAs("past", make(WIDTH, heightAt(megapixels) + 1)), limitOf(megapixels));
  });
}

test("a 256-megapixel BMP is refused, and a baseline JPEG of that size opens", () => {
  const file = bitmap(48, () => [0, 0, 0]);
  for (const at of [18, 22]) file.writeInt32LE(16_000, at);
  assertRefused(saveAs("vast.bmp", file), limitOf(100));
  const baseline = (side) => saveAs("vast.jpg", jpeg(side, side, [0x22, 0x11, 0x11], { isProgressive: false }));
  assertOpens(baseline(16_000));
  assertRefused(baseline(20_000), limitOf(260));
});

test("a panorama, which is hardly shrunk, is held to the same budget", () => {
  const panorama = (width) => saveAs("long.jpg", jpeg(width, 1999, [0x11, 0x11, 0x11], { isProgressive: false }));
  assertOpens(panorama(30_000));
  assertRefused(panorama(40_000), limitOf(60));
});

test("a small picture cannot hide a vast one", () => {
  assertRefused(saveAs("frame.gif", gif([64, 64], [20_000, 20_000])), /rare kind of GIF/);
  const lossy = claiming("lossy.webp", "VP8 ", 14, littleEndian(2, 16_000, 16_000)).subarray(12);
  const canvas = bytes("WEBPVP8X", littleEndian(4, 10, 0), littleEndian(3, 63, 63));
  const webp = bytes("RIFF", littleEndian(4, canvas.length + lossy.length), canvas, lossy, Buffer.alloc(32));
  assertRefused(saveAs("frame.webp", webp), /damaged/);
  const strip = jpeg(16_000, 16_000, [0x11, 0x11, 0x11]);
  assertRefused(saveAs("strip.tif", bytes(tiff(64, 64, { compression: 7, length: strip.length }), strip)), /damaged/);
});

test("vast metadata is refused", () => {
  const png = bytes(chart("plain.png").subarray(0, 33), bigEndian(4, 200e6), "eXIf");
  assertRefused(lengthened(saveAs("exif.png", png), 201e6), /rare kind of PNG/);
  const segments = Array(300).fill(bytes([0xff, 0xe2, 0xff, 0xff], Buffer.alloc(65_533)));
  const file = chart("progressive.jpg");
  assertRefused(saveAs("late.jpg", bytes(file.subarray(0, -2), ...segments, [0xff, 0xd9])), /rare kind of JPEG/);
});

test("a file that is read whole has a lower limit", () => {
  assertRefused(lengthened(saveAs("heavy.heic", chart("plain.heic")), 90e6), /80 MB/);
});

test("too large a file is refused within 32 MB", () => {
  const path = saveAs("heavy.jpg", builtIn("reef"));
  truncateSync(path, 400e6);
  assertRefused(path, /300 MB/);
});
