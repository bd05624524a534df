import { MASK } from '../../workspace/secrets/secret-spans.js';

const ADDRESS = /https?:\S+/g;
const TOKEN = /`[^`\n]+`|[\p{L}\p{N}_$@./-]+/gu;
/** `vatRate`, `vat_rate` and `src/tax`. */
const LOOKS_LIKE_CODE = /\p{Ll}\p{Lu}|[\p{L}\p{N}][_/]/u;
const FOLDER_WORD = /^(?:folder|directory|dir|package|module)$/i;
const FINAL_PUNCTUATION = /[./]+$/;
const LENGTH = { min: 3, max: 80 };
const MAX_NAMES = 4;

/**
 * The first identifiers, paths and folders that a goal's first paragraph names. A plain word counts when it stands in
 * backticks, or is the name of one of the project's folders and stands beside a word such as "folder".
 */
export function namesInGoal(goal: string, files: string[]): string[] {
  const [paragraph = ''] = goal.trim().split(/\n\s*\n/, 1);
  const tokens = paragraph.replace(ADDRESS, '').match(TOKEN) ?? [];
  const words = tokens.map((token) => token.replaceAll('`', '').replace(FINAL_PUNCTUATION, '').trim());
  const isFolder = (word: string, at: number) =>
    [words[at - 1], words[at + 1]].some((beside) => FOLDER_WORD.test(beside ?? '')) &&
    files.some((file) => `/${file}`.includes(`/${word}/`));
  const names = words.filter((word, at) => {
    if (word.length < LENGTH.min || word.length > LENGTH.max || word.includes(MASK)) return false;
    const token = tokens[at] ?? '';
    return token.startsWith('`') || LOOKS_LIKE_CODE.test(token) || isFolder(word, at);
  });
  return [...new Set(names)].slice(0, MAX_NAMES);
}
