import type { Confinement, Folders } from './confinement.js';

/** A later rule overrides an earlier one. The folders are parameters, so no name has to be quoted. */
const PROFILE = `(version 1)
(allow default)
(deny file-write*)
(allow file-write* (subpath (param "copy")) (subpath (param "temporary")))
(allow file-write* (literal "/dev/null") (literal "/dev/stdout") (literal "/dev/stderr") (subpath "/dev/fd"))
(deny file-read-data (subpath (param "original")))
(deny network*)
(allow network-bind network-inbound (local unix-socket (subpath (param "temporary"))))
(allow network-outbound (remote unix-socket (subpath (param "temporary"))))
(deny appleevent-send)
(deny lsopen)
(deny signal)
(allow signal (target same-sandbox))`;
const NOWHERE = '/private/var/empty';

/** macOS. It cannot mount the copy, so the original is unreadable: a check that would use it fails both ways. */
export function sandboxExec(program: string): Confinement {
  const launcher = (folders: Folders) => [
    ...[program, '-p', PROFILE],
    ...Object.entries(folders).flatMap(([name, folder]) => ['-D', `${name}=${folder}`]),
  ];
  return { mountsCopy: false, launcher, probe: launcher({ original: NOWHERE, copy: NOWHERE, temporary: NOWHERE }) };
}
