// In this sheet the player sends a collection as one file, which opens as wrapped puzzles.

import { singly } from "../app/core.js";
import { button, el } from "../app/dom.js";
import { formatNumber, t } from "../app/i18n.js";
import { isHandheld } from "../app/settings.js";
import { ALBUM_KINDS, GAMES } from "../games/index.js";
import { choice } from "../widgets/controls.js";
import { copyable } from "../widgets/copyable.js";
import { openSheet } from "../widgets/sheet.js";
import { toast } from "../widgets/toast.js";
import { withProgress } from "./progress.js";

/** These are the counts of tiles or pieces on offer. The second is chosen at first. */
const TILE_COUNTS = [9, 16, 36, 81];
const PIECE_COUNTS = [12, 24, 100, 300, 1000];

/**
 * @param {Rust.Album} album
 * @param {Rust.AlbumCollection} collection
 */
export function sendCollection(album, { id, name, pictures }) {
  const held = new Set(pictures);
  const photos = [
    ...new Map(
      album.pictures.filter(({ id, isWrapped }) => held.has(id) && !isWrapped).map((photo) => [photo.id, photo]),
    ).values(),
  ];
  const size = { game: album.game, pieces: 0 };
  const counts = el("div");
  /** @param {Rust.Kind} game */
  function chooseGame(game) {
    const offered = GAMES[game].sizes ? PIECE_COUNTS : TILE_COUNTS;
    Object.assign(size, { game, pieces: offered[1] });
    const options = offered.map((count) => /** @type {[number, string]} */ ([count, formatNumber(count)]));
    counts.replaceChildren(choice(t("gift.pieces"), options, size.pieces, (pieces) => Object.assign(size, { pieces })));
  }
  chooseGame(album.game);
  const send = singly(async () => {
    const title = t("gift.send");
    const { result: isSaved, cancelled } = await withProgress(title, "send_collection", { id, size, title });
    if (isSaved || cancelled) toast(t(cancelled ? "gift.cancelled" : "data.exported"));
  });
  const captioned = photos.filter(({ caption }) => caption).length;
  openSheet(
    t("gift.send"),
    [
      el(
        "p",
        { class: "file-name" },
        el("b", { dir: "auto" }, name),
        el("small", {}, t("gift.holds", { count: photos.length, captioned })),
      ),
      choice(
        t("album.playAs"),
        ALBUM_KINDS.map((game) => [game, t(`game.${game}`)]),
        size.game,
        chooseGame,
      ),
      counts,
      el("p", { class: "note" }, t("gift.private")),
      copyable(t("postcard.tell"), t("gift.how")),
    ],
    {
      actions: [
        button(
          "button primary",
          isHandheld ? "gift" : "export",
          t(isHandheld ? "postcard.share" : "postcard.save"),
          send,
        ),
      ],
    },
  );
}
