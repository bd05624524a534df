import { hasRole } from '../../../checks/programs/roles.js';
import { operandsOf } from '../../../checks/shell/invocation.js';
import type { Call, Hit, Subject } from '../rule.js';

/** A folder that only one machine has. `/tmp`, `/usr/bin` and `/dev/null` are everywhere, and `/api` is a route. */
const MACHINE_FOLDER =
  /(?<![\w.~/:})*-])(?:\/(?:Users|home|Volumes|mnt|workspaces?|root|path\/to)\/|[A-Z]:(?:\\|\/(?!\/)))[\w.-]+/g;

/** A dot-folder in the home holds a tool's own files, which are in the same place for every user. */
const OWN_HOME_FOLDER = /(?<![\w'"/])(?:~|\$HOME|\$\{HOME\})\/\w[\w.-]*/g;

/** An absolute path under Files is outside the repository, which the parser refuses. */
export function findAbsolutePaths({ checks }: Subject): Hit[] {
  return checks.flatMap(({ command, calls, at }) => {
    const folder = findUsedFolder(command ?? '', calls);
    if (folder === undefined) return [];
    return {
      at: [...at, 'command'],
      needle: folder,
      message: `${folder} is a place on one machine. Elsewhere this check fails, or tests another checkout.`,
      hint: 'Checks start at the root of the repository, so use a path from there: `cd api && npm test`.',
    };
  });
}

/** `grep /home/ada src/a.js` looks for such a path, and does not depend on it. */
function findUsedFolder(command: string, calls: Call[]): string | undefined {
  const named = foldersIn(command);
  if (named.length === 0) return undefined;
  const uses = new Map<string, number>();
  for (const folder of named) uses.set(folder, (uses.get(folder) ?? 0) + 1);
  for (const folder of calls.map(searchPatternOf).flatMap(foldersIn)) uses.set(folder, (uses.get(folder) ?? 0) - 1);
  return [...uses].find(([, count]) => count > 0)?.[0];
}

function foldersIn(text: string): string[] {
  return [...(text.match(MACHINE_FOLDER) ?? []), ...(text.match(OWN_HOME_FOLDER) ?? [])];
}

function searchPatternOf(call: Call): string {
  return (hasRole(call, 'search') && operandsOf(call.args)[call.program === 'git' ? 1 : 0]) || '';
}
