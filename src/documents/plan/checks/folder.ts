import type { Check } from '../schema.js';
import { pattern, phrase } from '../words.js';

const RUN = phrase('run');
const PLACE = phrase('folder', 'root');
/** Directly after a command, or at the start of a sentence. */
const AT_START = pattern`^[\s,*]*(?:[(（](?:${RUN} )?${PLACE}[)）]|(?:${RUN} )?${PLACE}(?=[\s,，:：.;]|$|${RUN}))[,，]?`;
/** In the words that introduce a command: "Run the tests in `web`:". */
const IN_LEAD = pattern`(?<=${RUN}[^\x60:：]{0,30})\s?${PLACE}(?=[\s,，*:：]*$)|\s?[(（](?:${RUN} )?${PLACE}[)）]`;
/** After the result, where "in `dist/`" alone could be a part of that. */
const AT_END = pattern`\s?[(（](?:${RUN} ${PLACE}|(?=${phrase('from')})${PLACE})[)）]\.?\s*$`;
const MAY_NAME_PLACE = pattern`[\x60/]|${phrase('root')}`;
const FOLDER = /`([^`]+)`|[\w.-]+\/[\w./-]*/;
const PLAIN_FOLDER = /^(?!\.\.|[/~])[\w@./-]+$/;
const FILE_OR_CALL = /\w\.[a-z]{1,5}$|\(/;
const NEARBY = 200;

/** The words without the place that they name for a command, and that place. The root is `.`. */
export function takeFolder(text: string, where: 'before' | 'after'): { text: string; folder?: string } {
  if (text.length > NEARBY * 5 || !MAY_NAME_PLACE.test(text)) return { text };
  const match = AT_START.exec(text) ?? (where === 'before' ? IN_LEAD : AT_END).exec(text);
  if (!match) return { text };
  const [written = '.', quoted] = FOLDER.exec(match[0]) ?? [];
  const folder = quoted ?? written;
  if (FILE_OR_CALL.test(folder)) return { text };
  return { text: text.slice(0, match.index) + text.slice(match.index + match[0].length), folder };
}

/** "Run from `web/`" is the label Run. */
export function dropPlace(name: string): string {
  if (!name.includes(' ') || !MAY_NAME_PLACE.test(name)) return name;
  return name.replace(IN_LEAD, '');
}

/** The check, run in `folder`. One outside the repository is left in the result, so that a pass at the root does not count. */
export function runIn<Kind extends Check>(folder: string | undefined, check: Kind): Kind {
  const { command, expected } = check;
  const name = folder?.replace(/^\.\/|\/$/g, '');
  if (!name || name === '.' || command === null || namesFolder(command, name)) return check;
  if (PLAIN_FOLDER.test(name)) return { ...check, command: prepend(`cd ${name}`, command) };
  const remark = `(from \`${folder}\`)`;
  return expected.includes(remark) ? check : { ...check, expected: `${expected} ${remark}`.trim() };
}

/** `setup`, then `command`. After `cd web &&`, the command's own `||` would also forgive a failed `cd`. */
export function prepend(setup: string, command: string): string {
  return setup + (command.includes('||') || command.startsWith('#') ? '\n' : ' && ') + command;
}

/** A command that goes there itself, or names the folder as an argument, is meant for the root. */
function namesFolder(command: string, folder: string): boolean {
  const words = command.split(/[\s=;&"']+/).map((word) => word.replace(/^\.\//, ''));
  const isPath = (word: string, at: number) =>
    folder.includes('/') || words[at - 1] === 'cd' || words[at - 1]?.startsWith('-') || word !== folder;
  return words.some((word, at) => (word === folder || word.startsWith(`${folder}/`)) && isPath(word, at));
}
