/** Controls that a terminal acts on, and the marks that reorder text. Tab, LF and the CR of a CRLF are text. */
const UNPRINTABLE = /(?!\r\n)[^\P{Cc}\t\n]|[\u202a-\u202e\u2066-\u2069]/gu;
const CONTROL_PICTURES = 0x2400;

/** Replaces each character that a terminal would act on with a visible stand-in: ESC becomes `␛`. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (character) => {
    const code = character.charCodeAt(0);
    if (code < 0x20) return String.fromCharCode(CONTROL_PICTURES + code);
    return `<U+${code.toString(16).toUpperCase().padStart(4, '0')}>`;
  });
}

/** Printable text on one line, for a place where a line break could pass for structure. */
export function printableLine(text: string): string {
  return printable(
    text
      .split(/[\r\n\u2028\u2029]+/)
      .map((line) => line.trim())
      .filter(Boolean)
      .join(' '),
  );
}

/** Marks each line but the first as quoted, so that no line break in a user's text can start a line of planrelay's. */
export function quoteLaterLines(text: string): string {
  return text.replace(/\r\n?|[\n\u2028\u2029]/g, '\n  | ');
}
