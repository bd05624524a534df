import type { SimpleCommand } from './command-line.js';
import type { Outcome } from './outcome.js';
import { programOf } from './programs.js';

const NPM_BANNER = /^\n> (?:\S+@\S* )?[\w:.-]+(?: \/.*)?\n(?:> .*\n)+$/gm;

/** What a package manager prints around a script: mostly its name and its command. */
const BANNERS = new Map<string, { stream: 'stdout' | 'stderr'; banner: RegExp }>([
  ['npm', { stream: 'stdout', banner: NPM_BANNER }],
  ['pnpm', { stream: 'stdout', banner: NPM_BANNER }],
  ['yarn', { stream: 'stdout', banner: /^yarn run v[\d.]+\n\$ .*|^Done in [\d.]+s\.\n?(?![\s\S])/gm }],
  ['bun', { stream: 'stderr', banner: /^\$ .*/g }],
]);

/** Parts what the scripts printed from what their package manager said about them. */
export function splitBanners(
  { stdout, stderr }: Outcome,
  commands: SimpleCommand[],
): { stdout: string; stderr: string; banners: string } {
  const parts = { stdout, stderr, banners: '' };
  for (const [program, { stream, banner }] of BANNERS) {
    if (!commands.some((command) => programOf(command) === program)) continue;
    parts.banners += (parts[stream].match(banner) ?? []).map((text) => `${text}\n`).join('');
    parts[stream] = parts[stream].replace(banner, '');
  }
  return parts;
}
