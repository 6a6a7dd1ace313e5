// Remembers which collection the player last looked at, so that a puzzle leads back to it and on through it.

export const albumPlace = {
  /** @type {string | undefined} */
  collection: undefined,
  get route() {
    return this.collection ? `#/album/${this.collection}` : "#/album";
  },
};
