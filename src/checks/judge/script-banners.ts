import type { Outcome } from '../process/outcome.js';
import { programOf } from '../programs/roles.js';
import type { SimpleCommand } from '../shell/command-line.js';

const NPM_BANNER = /^\n> (?:\S+@\S* )?[\w:.-]+(?: \/.*)?\n(?:> .*\n)+$/gm;
/** npm 11 says this on every call, about the user's own set-up. */
const NPM_CONFIG_WARNING = /^npm warn Unknown (?:user|env|global|builtin) config .*\n?/gm;

/** What a package manager prints around a script: mostly its name and its command. */
const BANNERS: [program: string, stream: 'stdout' | 'stderr', banner: RegExp][] = [
  ['npm', 'stdout', NPM_BANNER],
  ['npm', 'stderr', NPM_CONFIG_WARNING],
  ['npm', 'stderr', /^npm notice run .*\n?/gm],
  ['npx', 'stderr', /^npm notice run .*\n?/gm],
  ['npx', 'stderr', NPM_CONFIG_WARNING],
  ['pnpm', 'stdout', NPM_BANNER],
  ['pnpm', 'stderr', /^\$ .*\n?/gm],
  ['deno', 'stderr', /^Task [\w:.-]+ .*\n?/gm],
  ['yarn', 'stdout', /^yarn run v[\d.]+\n\$ .*|^Done in [\d.]+s\.\n?(?![\s\S])/gm],
  ['bun', 'stderr', /^\$ .*/g],
];

/** Parts what the scripts printed from what their package manager said about them. */
export function splitBanners(
  { stdout, stderr }: Outcome,
  commands: SimpleCommand[],
): { stdout: string; stderr: string; banners: string } {
  const parts = { stdout, stderr, banners: '' };
  for (const [program, stream, banner] of BANNERS) {
    if (!commands.some((command) => programOf(command) === program || command.words[0] === program)) continue;
    parts.banners += (parts[stream].match(banner) ?? []).map((text) => `${text}\n`).join('');
    parts[stream] = parts[stream].replace(banner, '');
  }
  return parts;
}
