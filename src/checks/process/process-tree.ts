import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { startWatchdog } from '../../workspace/watchdog.js';

type ProcessEntry = { pid: number; parent: number; group: number; session: number };

const END_THE_GROUP = 'kill -TERM "-$1"; sleep 1; kill -KILL "-$1"';
const PROCESS_ID = /^\d+$/;

/** A process that leads its own session, and all that it started. */
export class ProcessTree {
  readonly #leader: number;
  /** Remembered, because a process in another session cannot be traced back once its parent has died. */
  readonly #groups: Set<number>;
  readonly #dismissWatchdog: () => void;

  constructor(leader: number) {
    this.#leader = leader;
    this.#groups = new Set([leader]);
    this.#dismissWatchdog = startWatchdog(END_THE_GROUP, String(leader));
  }

  /** Asks every process to end. */
  terminate(): void {
    this.#signal('SIGTERM');
  }

  /** Ends whatever is left, for good. */
  kill(): void {
    this.#signal('SIGKILL');
    this.#dismissWatchdog();
  }

  #signal(signal: NodeJS.Signals): void {
    if (process.platform === 'win32') {
      spawnSync('taskkill', ['/pid', String(this.#leader), '/t', '/f'], { stdio: 'ignore' });
      return;
    }
    for (const group of groupsUnder(this.#leader)) this.#groups.add(group);
    for (const group of this.#groups) {
      try {
        process.kill(-group, signal);
      } catch {
        // Nothing is left in that group.
      }
    }
  }
}

/** `timeout`, job control and detached children leave the leader's group. Only Linux lists them cheaply. */
function groupsUnder(leader: number): number[] {
  const processes = listProcesses();
  const members = new Set(processes.filter(({ session }) => session === leader));
  for (const member of members) {
    for (const other of processes) if (other.parent === member.pid) members.add(other);
  }
  return [...members].map(({ group }) => group);
}

function listProcesses(): ProcessEntry[] {
  try {
    return readdirSync('/proc').flatMap((name) => (PROCESS_ID.test(name) ? readProcess(name) : []));
  } catch {
    return [];
  }
}

function readProcess(pid: string): ProcessEntry[] {
  try {
    // For any other encoding, Node takes a 64 KB buffer for each of these files.
    const stat = readFileSync(`/proc/${pid}/stat`, 'utf8');
    const [, parent, group, session] = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
    return [{ pid: Number(pid), parent: Number(parent), group: Number(group), session: Number(session) }];
  } catch {
    return []; // It ended meanwhile.
  }
}
