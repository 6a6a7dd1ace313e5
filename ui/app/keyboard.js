/**
 * Returns a key's Latin letter in lower case. With another alphabet, that is the Latin letter on the same key.
 * @param {Pick<KeyboardEvent, "key" | "code">} event
 */
export function letterOf({ key, code }) {
  if (/^[a-z]$/i.test(key)) return key.toLowerCase();
  return /^\p{L}$/u.test(key) ? code.match(/^Key(.)$/)?.[1].toLowerCase() : undefined;
}
