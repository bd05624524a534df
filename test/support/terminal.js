import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { stripVTControlCharacters } from 'node:util';
import { onTestFinished } from 'vitest';
import { CLI, ENV } from './repository.js';
import { until } from './runs.js';

const DOWN = '\u001b[B';
const HALT_CHOICES = ['Ask the architect', 'Retry', 'Skip', 'Abort', 'Decide later'];

export const hasScript = spawnSync('script', ['--version']).status === 0;

/** Runs the CLI in a real pseudo-terminal. */
export function inTerminal(args, cwd, env) {
  const command = `stty cols 120 rows 50; exec ${process.execPath} ${CLI} ${args}`;
  const child = spawn('script', ['-qefc', command, '/dev/null'], { cwd, env: { ...ENV, TERM: 'xterm', ...env } });
  onTestFinished(() => child.kill());
  let [screen, seen] = ['', 0];
  child.stdout.setEncoding('utf8').on('data', (text) => {
    screen += text;
  });
  const shown = () => stripVTControlCharacters(screen);
  return {
    shown,
    type: (keys) => child.stdin.write(keys),
    ended: once(child, 'exit').then(([status]) => status),
    async waitFor(text) {
      await until(
        () => shown().includes(text, seen),
        () => `"${text}" never came:\n${shown()}`,
      );
      seen = shown().indexOf(text, seen) + text.length;
    },
    /** Answers the prompt of a halt. */
    async choose(label) {
      await this.waitFor('How should the run go on?');
      await this.waitFor('Decide later');
      this.type(`${DOWN.repeat(HALT_CHOICES.indexOf(label))}\r`);
      await this.waitFor('◇  How should the run go on?');
    },
  };
}
