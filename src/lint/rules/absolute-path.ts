import { operandsOf } from '../../checks/invocation.js';
import { hasRole } from '../../checks/programs.js';
import type { Call, Hit, Subject } from '../rule.js';

/** A folder that only one machine has. `/tmp`, `/usr/bin` and `/dev/null` are everywhere, and `/api` is a route. */
const MACHINE_FOLDER =
  /(?<![\w.~/:})*-])(?:\/(?:Users|home|Volumes|mnt|workspaces?|root)\/|[A-Z]:(?:\\|\/(?!\/)))[\w.-]+/;

/** A dot-folder in the home holds a tool's own files, which are in the same place for every user. */
const OWN_HOME_FOLDER = /(?<![\w'"/])(?:~|\$HOME|\$\{HOME\})\/\w[\w.-]*/;

/** An absolute path under Files is outside the repository, which the parser refuses. */
export function findAbsolutePaths({ checks }: Subject): Hit[] {
  return checks.flatMap(({ command, calls, at }) => {
    const text = calls.reduce(withoutSearchPattern, command ?? '');
    const folder = (MACHINE_FOLDER.exec(text) ?? OWN_HOME_FOLDER.exec(text))?.[0];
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
function withoutSearchPattern(command: string, call: Call): string {
  const [pattern] = hasRole(call, 'search') ? operandsOf(call.args).slice(call.program === 'git' ? 1 : 0) : [];
  return pattern ? command.replace(call.text, () => call.text.replace(pattern, '')) : command;
}
