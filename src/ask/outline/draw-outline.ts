import { cutText } from '../../text/cut-text.js';
import { printableLine } from '../../text/printable.js';
import { countFittingLines } from '../../text/tokens.js';
import { describeRange } from '../parts.js';
import type { Definition } from './definitions.js';

/** Past this, names serve as well as signatures, and leave room for the rest of the message. */
const MAX_TOKENS_WITH_SIGNATURES = 6000;
const MAX_LINE_LENGTH = 140;
const TRAILING_OPENER = /\s?[{:]$/;

/**
 * One line for each definition, after its line numbers, in as much detail as fits in `tokens`: signatures, then names,
 * then fewer levels, then only the first ones. `lines` is the masked file. Returns the definitions that are shown.
 */
export function drawOutline(
  definitions: Definition[],
  lines: string[],
  tokens: number,
): { text: string; shown: Definition[] } {
  const lineOf = ({ line }: Definition) => lines[line - 1] ?? '';
  const signature = (definition: Definition) => lineOf(definition).trim().replace(TRAILING_OPENER, '');
  // Names come from the file before masking, so one is shown only if masking left it in place.
  const name = (definition: Definition) => {
    const last = definition.name.at(-1) ?? '';
    return lineOf(definition).includes(last) ? last : signature(definition);
  };

  const detailed = definitions.map((definition) => drawRow(definition, signature(definition)));
  if (countFittingLines(detailed, Math.min(tokens, MAX_TOKENS_WITH_SIGNATURES)) === detailed.length)
    return { text: detailed.join('\n'), shown: definitions };

  let shown = definitions;
  for (let depth = definitions.reduce((deepest, each) => Math.max(deepest, each.depth), 0); ; depth--) {
    const rows = shown.map((definition) => drawRow(definition, name(definition)));
    const count = countFittingLines(rows, tokens);
    const shallower = shown.filter((definition) => definition.depth < depth);
    // A lone class or namespace says less than the first of its members.
    if (count === rows.length || shallower.length < count / 10 || depth === 0)
      return { text: rows.slice(0, count).join('\n'), shown: shown.slice(0, count) };
    shown = shallower;
  }
}

function drawRow(definition: Definition, label: string): string {
  return `${'  '.repeat(definition.depth)}${describeRange(definition)} ${printableLine(cutText(label, MAX_LINE_LENGTH))}`;
}
