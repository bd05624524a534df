import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';

const isInstalled = (program) => spawnSync(program, ['-version'], { stdio: 'ignore' }).error === undefined;

/** Whether `startClipboard` works here. The tests copy and paste with xclip, which is not the tool that planrelay uses. */
export const hasXvfb = ['Xvfb', 'xclip', 'xsel'].every(isInstalled);

/** A real clipboard, on an X server of its own. Stopping the server also ends the programs that hold the clipboard. */
export async function startClipboard() {
  // -displayfd picks a free display, and writes its number once it is ready.
  const server = spawn('Xvfb', ['-displayfd', '1', '-nolisten', 'tcp', '-noreset', '-screen', '0', '64x64x8'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const exited = once(server, 'exit');
  const [display] = await Promise.race([
    once(server.stdout, 'data'),
    exited.then(() => Promise.reject(new Error('Xvfb exited before it was ready'))),
  ]);
  const env = { DISPLAY: `:${String(display).trim()}`, WAYLAND_DISPLAY: '', XDG_SESSION_TYPE: 'x11' };
  const options = { env: { ...process.env, ...env }, encoding: 'utf8', timeout: 10_000 };
  const paste = () => spawnSync('xclip', ['-selection', 'clipboard', '-o'], options).stdout;
  return {
    env,
    paste,
    copy(text) {
      execFileSync('xclip', ['-selection', 'clipboard'], {
        ...options,
        input: text,
        stdio: ['pipe', 'ignore', 'ignore'],
      });
      // xclip takes the clipboard after it has gone into the background. A watcher may replace the text at once.
      for (let tries = 0; tries < 20 && paste() !== text; tries++);
    },
    async stop() {
      server.kill();
      await exited;
    },
  };
}
