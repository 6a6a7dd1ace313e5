/** Runs in the page. It stands in for Tauri's transport, and for nothing else. */
export function connect() {
  const POLL_MS = 30;
  const { setInterval, clearInterval } = window;
  const channels = new Map();
  // A message that was sent before a reload must reach no channel of the new page.
  let lastId = Date.now() % 1e9;
  class Channel {
    constructor(onMessage) {
      const id = ++lastId;
      channels.set(id, onMessage);
      this.toJSON = () => `__CHANNEL__:${id}`;
    }
  }
  const post = (name, args) => fetch(`/bridge/${name}`, { method: "POST", body: JSON.stringify(args) });
  let delivered = Promise.resolve();
  function deliverMessages() {
    delivered = delivered.then(async () => {
      for (const [id, message] of await (await post("messages", {})).json()) channels.get(id)?.(message);
    });
    return delivered;
  }
  async function invoke(command, args = {}) {
    const poll = args.progress && setInterval(deliverMessages, POLL_MS);
    const response = await post(command, args).finally(() => clearInterval(poll));
    if (poll) await deliverMessages();
    if (!response.ok) throw await response.json();
    return response.headers.get("content-type")?.includes("json") ? response.json() : response.arrayBuffer();
  }
  window.__TAURI__ = {
    core: { invoke, Channel },
    event: { listen: async (name, handler) => addEventListener(name, handler) },
  };
}
