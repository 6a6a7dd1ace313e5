import { button } from "../../app/dom.js";
import { t } from "../../app/i18n.js";
import { createSizes } from "./sizes.js";

/** @type {import("../game.js").CreateForm} */
export async function createForm({ pictures, size, purpose }, { library, choosePicture }) {
  const { id } = library.find((info) => info.id === pictures.at(0)?.picture) ?? library[0];
  const { rows, show, read } = await createSizes(id, size);
  const change = button("button", "picture", t("setup.changePicture"), async () => {
    const chosen = await choosePicture();
    if (chosen) await show(chosen.id);
  });
  return { rows: [...rows, purpose.mode !== "album" && change], showsPicture: () => true, read };
}
