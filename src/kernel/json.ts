/**
 * How much JSON holds, and how deep. Limits are checked on this before it is parsed, since a value
 * takes far more time and memory than its few characters.
 */
export function measureJson(text: string): { values: number; depth: number } {
  let [values, depth, open] = [1, 0, 0];
  let [inString, justOpened] = [false, false];
  for (let at = 0; at < text.length; at++) {
    const character = text.charAt(at);
    if (inString) {
      if (character === '\\') at++;
      inString = character !== '"';
    } else if (character > ' ') {
      const closes = character === ']' || character === '}';
      if (closes) open--;
      else if (justOpened || character === ',') values++;
      justOpened = character === '[' || character === '{';
      if (justOpened) depth = Math.max(depth, ++open);
      inString = character === '"';
    }
  }
  return { values, depth };
}
