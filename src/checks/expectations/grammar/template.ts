import { wordsOf } from './tokens.js';

/** A piece of a template. What is optional has an empty option. */
export type Part =
  { kind: 'word'; anyOf: string[] } | { kind: 'slot'; name: string } | { kind: 'choice'; options: Part[][] };

const PIECE = /[[\]()|]|\{\w+\}|[^\s[\]()|{]+/g;
/** Most pieces are single words that need no folding. */
const PLAIN_WORDS = /^[a-z]+(?:[/'-][a-z]+)*$/;

/** Parses the notation that `languages/entries/results.ts` describes. */
export function parseTemplate(template: string): Part[] {
  const pieces = template.match(PIECE) ?? [];
  return readOptions(pieces.reverse())[0] ?? [];
}

/** Takes pieces off the end of the list, up to the bracket that closes the group. */
function readOptions(pieces: string[]): Part[][] {
  let option: Part[] = [];
  const options = [option];
  for (let piece = pieces.pop(); piece && piece !== ']' && piece !== ')'; piece = pieces.pop()) {
    if (piece === '|') {
      option = [];
      options.push(option);
    } else {
      option.push(...readPiece(piece, pieces));
    }
  }
  return options;
}

function readPiece(piece: string, rest: string[]): Part[] {
  if (piece === '(') return [{ kind: 'choice', options: readOptions(rest) }];
  if (piece === '[') return [{ kind: 'choice', options: [...readOptions(rest), []] }];
  if (piece.startsWith('{')) return [{ kind: 'slot', name: piece.slice(1, -1) }];
  if (PLAIN_WORDS.test(piece)) return [{ kind: 'word', anyOf: piece.split('/') }];
  const spellings = piece === '/' ? [['/']] : piece.split('/').map(wordsOf);
  const options = spellings.map((words) => words.map((word): Part => ({ kind: 'word', anyOf: [word] })));
  return options.length > 1 ? [{ kind: 'choice', options }] : options.flat();
}
