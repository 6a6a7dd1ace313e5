/**
 * The Latin letter of a key, in lower case. Under another alphabet it is the letter printed beside that one.
 * @param {KeyboardEvent} event
 */
export function letterOf({ key, code }) {
  if (/^[a-z]$/i.test(key)) return key.toLowerCase();
  return /^\p{L}$/u.test(key) ? code.match(/^Key(.)$/)?.[1].toLowerCase() : undefined;
}
