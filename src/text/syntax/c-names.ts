/** A word before brackets. In `void (API *name)(…)` the name is inside them. */
const DECLARED = /(?<word>\w+)\s*\((?:[\w\s]*\*\s*(?<pointer>\w+)\s*\)\s*\()?/g;
const MACRO = /^(?:[A-Z][A-Z\d_]+|__attribute__|__declspec|decltype)$/;
const TEST_MACRO = /^\s*[A-Z_]*TEST[A-Z_]*\((\w+), *(\w+)\)/;
const MISREAD = /^(?:\w+ )*\w+$/;

/**
 * The name of a C or C++ function, given the line that holds it. Without the preprocessor, a macro in the head, as in
 * `int CDECL main(void)` or `PUBLIC(int) total(void)`, makes the parser take another word for the name.
 */
export function mendCName(parsed: string[], head: string): string[] {
  const test = TEST_MACRO.exec(head);
  if (test) return test.slice(1);
  const declared = Array.from(head.matchAll(DECLARED), ({ groups }) => groups?.pointer ?? groups?.word ?? '');
  const names = declared.filter((word) => !MACRO.test(word));
  const [name] = names;
  const last = parsed.at(-1) ?? '';
  const isMisread = MISREAD.test(last) && !last.startsWith('operator') && !names.includes(last);
  return name !== undefined && isMisread ? [...parsed.slice(0, -1), name] : parsed;
}
