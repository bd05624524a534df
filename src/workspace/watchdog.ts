import { spawn } from 'node:child_process';

/**
 * Runs a shell script with `argument` as `$1` if planrelay dies before it calls the returned function. No handler runs
 * on SIGKILL, so a small process outside it waits for that: a line on its stdin dismisses it, and the end does not.
 */
export function startWatchdog(script: string, argument: string): () => void {
  const watchdog = spawn('/bin/sh', ['-c', `read -r _ || { ${script}; }`, 'planrelay-watchdog', argument], {
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  // Where it cannot start, as on Windows, nothing is watched.
  watchdog.on('error', () => {});
  watchdog.stdin?.on('error', () => {});
  watchdog.unref();
  return () => watchdog.stdin?.end('\n');
}
