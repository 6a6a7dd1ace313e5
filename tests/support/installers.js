import { readdirSync } from "node:fs";
import { join } from "node:path";
import { TARGET } from "./scratch.js";

/** The paths of the .deb and the .rpm. */
export function installers(profile) {
  return ["deb", "rpm"].map((kind) => {
    const folder = join(TARGET, profile, "bundle", kind);
    return join(
      folder,
      readdirSync(folder).findLast((name) => name.endsWith(`.${kind}`)),
    );
  });
}
