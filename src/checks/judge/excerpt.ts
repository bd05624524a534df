import { cutText } from '../../text/cut-text.js';

const MAX_LINES = 60;
const MAX_CHARACTERS = 3000;
const MAX_LINE_LENGTH = 240;
/** The summary is at the end. It gets its share first, and the first failures get the rest. */
const END_LINES = 12;
const END_CHARACTERS = 900;
const LINES_BEFORE_FAILURE = 1;
const LINES_AFTER_FAILURE = 18;
/** The first failure leaves room to name the others. */
const FIRST_FAILURE_CHARACTERS = 1900;
/** Room for the notes that say what was left out. */
const GAP_NOTE_LENGTH = 30;

const STARTS_FAILURE =
  /^\s*(?:not ok \d|[✖✗✕×] |● (?!Console$)|--- FAIL|FAIL\b|\(fail\)|E {3}|> {3}\S|Traceback |\d+\) \S)|(?:Error|Exception)(?: \[\w+\])?:|\berror(?:\[\w+\]| [A-Z]+\d+)?:|\d:\d+ +error | panicked at /;
/** The lines that name a file or a package that fails, and those that name a test. */
const NAMES_FAILURE = [/^\s*FAIL\b/, /^\s*(?:not ok \d|[✖✗✕×] |● (?!Console$)|--- FAIL|\(fail\)|FAILED |ERROR:? )/];
const SAYS_IT_PASSED = /^\s*(?:ok \d|[✓✔]|# Subtest:)/;
/** A stack frame inside Node.js, as it prints one itself and as TAP does. */
const RUNTIME_FRAME =
  /^[#\s]*(?:at |❯ )?(?:async |new )?(?:[\w.<>#$]+(?: \[as \w+\])? \()?(?:node:[\w/]+:\d+:\d+|(?<=\()(?:<anonymous>|index \d+))\)?(?<brace> \{)?$/;
/** Stack frames inside a dependency, and TAP's timings. */
const NOISE =
  /^\s*(?:at |❯ )?(?:[\w.<> ]{1,80} \()?\S*\/node_modules\/\S+:\d+:\d+\)?$|^\s*(?:duration_ms: [\d.]+|---|\.\.\.)$/;
const KEY_BEGINS = '-----BEGIN ';
const KEY_ENDS = '-----END ';

/** The part of a command's output that a reader needs: all of it when it is short, else the end, the first failure, the names of the others, and then more of them. */
export function excerptOf(output: string): string {
  const all = output.trimEnd().split('\n').flatMap(withoutRuntimeFrame);
  const whole = all.join('\n');
  if (all.length <= MAX_LINES && whole.length <= MAX_CHARACTERS) return whole;

  const lines = withoutKeys(all).filter(
    (line) => line.trim() !== '' && !(line.length <= MAX_LINE_LENGTH && NOISE.test(line)),
  );
  const kept = new Map<number, string>();
  let characters = GAP_NOTE_LENGTH;
  let gaps = 1;
  const keep = (index: number, maxLines: number, maxCharacters: number): boolean => {
    const line = lines[index];
    if (line === undefined || kept.has(index)) return true;
    const short = cutText(line, MAX_LINE_LENGTH);
    const opensGap = kept.size > 0 && !kept.has(index - 1) && !kept.has(index + 1) ? 1 : 0;
    const cost = short.length + 1 + opensGap * GAP_NOTE_LENGTH;
    if (kept.size + gaps + opensGap >= maxLines || characters + cost > maxCharacters) return false;
    kept.set(index, short);
    characters += cost;
    gaps += opensGap;
    return true;
  };

  const fromEnd = lines.map((_, index) => lines.length - 1 - index);
  fromEnd.every((index) => keep(index, END_LINES, END_CHARACTERS));
  const around = aroundFailures(lines);
  const first = around.slice(0, LINES_BEFORE_FAILURE + 1 + LINES_AFTER_FAILURE);
  first.every((index) => keep(index, MAX_LINES, FIRST_FAILURE_CHARACTERS));
  namesOfFailures(lines).every((index) => keep(index, MAX_LINES, MAX_CHARACTERS));
  around.every((index) => keep(index, MAX_LINES, MAX_CHARACTERS));
  fromEnd.every((index) => keep(index, MAX_LINES, MAX_CHARACTERS));
  return joinWithGaps(kept);
}

/** The last frame may carry the brace that opens the error's fields. */
function withoutRuntimeFrame(line: string): string[] {
  const frame = line.length <= MAX_LINE_LENGTH && RUNTIME_FRAME.exec(line);
  if (!frame) return [line];
  return frame.groups?.brace ? ['{'] : [];
}

/** A runner may name a failure again in its summary. */
function namesOfFailures(lines: string[]): number[] {
  const firstPlaces = new Map<string, number>();
  for (const pattern of NAMES_FAILURE) {
    for (const [index, line] of lines.entries()) {
      if (pattern.test(line) && !firstPlaces.has(line)) firstPlaces.set(line, index);
    }
  }
  return [...firstPlaces.values()];
}

function aroundFailures(lines: string[]): number[] {
  const indexes = new Set<number>();
  for (const [index, line] of lines.entries()) {
    if (indexes.size >= MAX_LINES) break;
    const start = line.slice(0, MAX_LINE_LENGTH);
    if (!STARTS_FAILURE.test(start) || SAYS_IT_PASSED.test(start)) continue;
    for (let near = index - LINES_BEFORE_FAILURE; near <= index + LINES_AFTER_FAILURE; near += 1) indexes.add(near);
  }
  return [...indexes];
}

/** A key that lost its first line to a gap would not be recognised and masked either. */
function withoutKeys(lines: string[]): string[] {
  let inKey = false;
  return lines.flatMap((line) => {
    const begins = line.includes(KEY_BEGINS) && line.includes('PRIVATE KEY');
    const shown = begins ? ['[a private key is omitted]'] : [line];
    const hidden = inKey;
    inKey = (inKey || begins) && !line.includes(KEY_ENDS);
    return hidden ? [] : shown;
  });
}

function joinWithGaps(kept: Map<number, string>): string {
  const inOrder = [...kept].sort(([first], [second]) => first - second);
  return inOrder
    .flatMap(([index, line]) => (index === 0 || kept.has(index - 1) ? [line] : ['[… lines omitted …]', line]))
    .join('\n');
}
