import path from 'node:path';
import type { LineRange } from '../parts.js';

/** A file of the project that a text names, as a stack trace does. */
export interface Mention {
  file: string;
  line?: number | undefined;
}

/** A path, and its line as in `a.js:12`, `a.cs:line 12`, `"a.py", line 12`, `a.ts(12,5)`, `a.php on line 12` or `a.js#L12`. */
const PLACE =
  /(?<![\p{L}\p{N}_.@+/\\-])(?<name>[\p{L}\p{N}_.@+/\\-]{1,300}\.[a-z]\w*)(?:(?::|:line |"?, line |\(| on line |#L)(?<line>\d+))?/giu;
/** The code of dependencies and runtimes, whose files are often named like the project's. */
const FOREIGN =
  /[/\\](?:node_modules|site-packages|dist-packages|\.cargo|rustc|gems(?=[/\\][\w-]+-\d)|pkg[/\\]mod|lib[/\\]python[\d.]*)[/\\]|\bnode:\w+[/:]|\bat java\.base\//;
const LINE_NUMBER = /[:(]\d|line \d/;
/** A name that more files have points to none of them. */
const MAX_NAMESAKES = 2;

/** Leaves out the frames of a stack trace that lie in a dependency or in the runtime. */
export function withoutForeignFrames(text: string): string {
  return text
    .split('\n')
    .filter((line) => !(FOREIGN.test(line) && LINE_NUMBER.test(line)))
    .join('\n');
}

/** The places that `text` names, in its order. A path may be absolute, from another machine, or only a file's name. */
export function findMentions(text: string, files: string[]): Mention[] {
  const byName = new Map<string, string[]>();
  const places = [...withoutForeignFrames(text).matchAll(PLACE)].map(({ groups }) => ({
    written: path.posix.normalize(`/${groups?.name?.replaceAll('\\', '/')}`),
    line: groups?.line === undefined ? undefined : Number(groups.line),
  }));
  for (const { written } of places) byName.set(path.posix.basename(written), []);
  for (const file of places.length > 0 ? files : []) byName.get(path.posix.basename(file))?.push(file);

  const mentions = new Map<string, Mention>();
  for (const { written, line } of places) {
    for (const file of filesMeant(written, byName.get(path.posix.basename(written)) ?? []))
      mentions.set(`${file}:${line}`, { file, line });
  }
  return [...mentions.values()];
}

/** The longest path that `written` ends in or, failing that, the few that end in it. */
function filesMeant(written: string, namesakes: string[]): string[] {
  const [whole] = namesakes.filter((file) => written.endsWith(`/${file}`)).sort((a, b) => b.length - a.length);
  if (whole) return [whole];
  const longer = namesakes.filter((file) => file.endsWith(written));
  return longer.length <= MAX_NAMESAKES ? longer : [];
}

/** What is sent of a place in a stack trace. A fault mostly has its cause above the line. */
export function linesAround(line: number): LineRange {
  return { from: Math.max(1, line - 30), to: line + 15 };
}
