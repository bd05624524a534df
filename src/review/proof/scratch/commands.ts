import path from 'node:path';
import { kindOf } from '../../../checks/programs/kind.js';
import { readCommandLine, type SimpleCommand } from '../../../checks/shell/command-line.js';
import { inlineScriptOf, unwrap } from '../../../checks/shell/invocation.js';
import type { Settings } from '../../../run/events.js';

/** What a check does. `runs`: it starts a program of which nothing is known. The first that fits applies. */
const KINDS = ['tests', 'runs', 'builds', 'lints', 'reads'] as const;
export type CheckKind = (typeof KINDS)[number];

/** Between the paths in a word, as in `--out=/a`, `PATH=/a:/b` and `-I/a`. */
const BETWEEN_PATHS = /[=:\s'"<>]|(?<=^|\s)-[a-zA-Z](?=[/~.])/;

export function kindOfCheck(command: string, { runners }: Pick<Settings, 'runners'>): CheckKind {
  const kinds = readCommandLine(command).map((simple): CheckKind => {
    const kind = kindOf(simple, runners);
    if (kind === 'prepares' || startsInlineScript(simple)) return 'reads';
    if (kind === 'formats') return 'lints';
    return KINDS.find((known) => known === kind) ?? 'runs';
  });
  return KINDS.find((kind) => kinds.includes(kind)) ?? 'runs';
}

/** The commands of such a script are listed after it, one by one. */
export function startsInlineScript({ words }: SimpleCommand): boolean {
  return inlineScriptOf(unwrap(words)) !== undefined;
}

/** What the words of a command would be as paths from the root. */
export function pathsNamedBy(command: string, workdir: string): string[] {
  return withFolders(command, workdir).flatMap(({ simple, folder }) =>
    [...simple.words, ...simple.writes]
      .flatMap((word) => word.split(BETWEEN_PATHS).filter(Boolean))
      .map((word) => path.posix.join(folder, word, '.')),
  );
}

/** Each simple command, with the folder that the `cd` before it has led to. */
export function withFolders(command: string, workdir: string): { simple: SimpleCommand; folder: string }[] {
  let current = workdir;
  return readCommandLine(command).map((simple) => {
    const [folder, [program, target = '']] = [current, simple.words];
    if (program === 'cd' || program === 'pushd') current = path.posix.join(folder, target);
    return { simple, folder };
  });
}
