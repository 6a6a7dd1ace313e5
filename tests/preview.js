// `./run page [PHOTO...]` serves the page from its source files, over the real commands and a throwaway data folder.

import { startBridge } from "./support/bridge.js";
import { servePage } from "./support/server.js";
import { connect } from "./support/transport.js";

const bridge = await startBridge();
await bridge.invoke("files", process.argv.slice(2));
await bridge.invoke("pick_photos", { title: "", photos: "", all: "" });
await bridge.invoke("import_photos");
const { address } = await servePage(bridge, `(${connect})();`);
console.log(`Open ${address}/index.html, and reload it after each edit. Ctrl+C ends this.`);
