// The player chooses a count of pieces, and sees that cut drawn over the picture.

import { call, callAside } from "../../app/core.js";
import { el, fill, setAttributes, write } from "../../app/dom.js";
import { describeError, formatNumber, t } from "../../app/i18n.js";
import { settings } from "../../app/settings.js";
import { toggle } from "../../widgets/controls.js";
import { paint, readTiles } from "../../widgets/pictures.js";

/** The preview is drawn no larger than this, however dense the screen is. */
const PREVIEW_SIDE_PX = 960;

const piecesOf = (/** @type {Rust.CutSize} */ { columns, rows }) => columns * rows;

/** @type {import("../game.js").CreateSizes} */
export async function createSizes(firstSource, current) {
  const preview = el("canvas", { class: "cut-preview", role: "img", "aria-label": t("jigsaw.preview") });
  const counts = el("div", { class: "piece-counts", role: "radiogroup", "aria-label": t("jigsaw.count") });
  const note = el("p", { class: "note" });
  const size = /** @type {Rust.JigsawSize | undefined} */ (current);
  let rotation = size?.rotation ?? settings.turnPieces;
  let near = size ? size.columns * size.rows : settings.usualPieces;
  /** @type {Rust.PieceCounts} */
  let offer;
  let [asked, drawn] = [0, 0];

  async function drawPreview() {
    const [{ cut, chosen }, own] = [offer, ++drawn];
    preview.hidden = !chosen;
    if (!chosen) return;
    const code = await call("code_of", { choice: { game: "jigsaw", ...chosen, rotation: false } });
    const reply = await callAside("cut_preview", {
      code,
      cut,
      side: Math.round(Math.min(PREVIEW_SIDE_PX, 480 * devicePixelRatio)),
    });
    if (own === drawn) paint(preview, readTiles(reply).images[0]);
  }

  /** @param {Rust.CutSize} option */
  function chip(option) {
    const count = piecesOf(option);
    const input = el("input", {
      type: "radio",
      name: "piece-count",
      value: count,
      "aria-label": t("size.pieces", { count }),
    });
    input.addEventListener("change", () => {
      [offer.chosen, near] = [option, count];
      return drawPreview();
    });
    return el("label", {}, input, el("span", {}, formatNumber(count)));
  }

  /** @type {(source: string, waits?: boolean) => Promise<void>} */
  async function show(source, waits = false) {
    const own = ++asked;
    const reply = await callAside("piece_counts", { source, near, waits });
    if (own !== asked) return;
    // The player may have chosen while the photo's detail was being made.
    offer = {
      ...reply,
      chosen: reply.sizes.find((option) => option.isSharp && piecesOf(option) === near) ?? reply.chosen,
    };
    const { sizes, chosen, awaitsDetail } = offer;
    if (!waits) fill(counts, ...sizes.map(chip));
    for (const [at, input] of counts.querySelectorAll("input").entries()) {
      setAttributes(input, { disabled: !sizes[at]?.isSharp });
      input.checked = chosen !== null && input.value === String(piecesOf(chosen));
    }
    const isLimited = !awaitsDetail && sizes.some(({ isSharp }) => !isSharp);
    write(
      note,
      chosen ? (isLimited ? t("jigsaw.notSharp") : "") : t(sizes.length > 0 ? "jigsaw.tooSmall" : "jigsaw.tooLong"),
    );
    const tell = (/** @type {unknown} */ error) => write(note, describeError(error));
    drawPreview().catch(tell);
    if (awaitsDetail) show(source, true).catch(tell);
  }

  await show(firstSource);
  const turning = toggle(
    t("jigsaw.rotation"),
    rotation,
    (isOn) => {
      rotation = isOn;
    },
    t("jigsaw.rotation.about"),
  );
  return {
    rows: [el("div", { class: "cut-room preview" }, preview), el("h3", {}, t("jigsaw.count")), counts, note, turning],
    show,
    async read() {
      const { chosen, cut } = offer;
      if (!chosen) throw { code: "pieces_too_small", params: {} };
      return {
        choice: { game: "jigsaw", columns: chosen.columns, rows: chosen.rows, rotation },
        picture: cut ?? undefined,
        settings: { usualPieces: piecesOf(chosen), turnPieces: rotation },
      };
    },
  };
}
