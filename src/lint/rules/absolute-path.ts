import type { Hit, Subject } from '../rule.js';

/** A folder that only one machine has. `/tmp`, `/usr/bin` and `/dev/null` are everywhere, and `/api` is a route. */
const MACHINE_FOLDER =
  /(?<![\w.~/:})*-])(?:\/(?:Users|home|Volumes|mnt|workspaces?|root)\/|[A-Z]:(?:\\|\/(?!\/)))[\w.-]+/;

/** An absolute path under Files is outside the repository, which the parser refuses. */
export function findAbsolutePaths({ checks }: Subject): Hit[] {
  return checks.flatMap(({ command, at }) => {
    const folder = command?.match(MACHINE_FOLDER)?.[0];
    if (folder === undefined) return [];
    return {
      at: [...at, 'command'],
      needle: folder,
      message: `${folder} is a place on one machine. Elsewhere this check fails, or tests another checkout.`,
      hint: 'Checks start at the root of the repository, so use a path from there: `cd api && npm test`.',
    };
  });
}
