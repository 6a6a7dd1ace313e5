// Remembers which collection the player last looked at, so that a puzzle leads back to it and on through it.

export const albumPlace = {
  /** @type {string | undefined} */
  collection: undefined,
  /** The album has just dealt the game of free play that is opening. */
  isDealing: false,
  get route() {
    return this.collection ? `#/album/${this.collection}` : "#/album";
  },
};
