/** The program that a simple command really starts, by its base name. */
export type Invocation = { program: string; args: string[] };

type Wrapper = {
  /** Options whose value is the next word. */
  valued?: string[];
  /** Words between the options and the program. */
  operands?: number;
};

/** Programs that only start another program. */
const WRAPPERS = new Map<string, Wrapper>([
  ['env', { valued: ['-u', '--unset', '-C', '--chdir'] }],
  ['cross-env', {}],
  ['command', {}],
  ['builtin', {}],
  ['exec', { valued: ['-a'] }],
  ['time', { valued: ['-f', '-o'] }],
  ['nohup', {}],
  ['rtk', {}],
  ['shx', {}],
  ['busybox', {}],
  ['setsid', {}],
  ['nice', { valued: ['-n'] }],
  ['stdbuf', { valued: ['-i', '-o', '-e'] }],
  ['timeout', { valued: ['-s', '--signal', '-k', '--kill-after'], operands: 1 }],
  ['xargs', { valued: ['-a', '-d', '-E', '-I', '-L', '-n', '-P', '-s'] }],
  ['npx', { valued: ['-p', '--package'] }],
  ['bunx', {}],
  ['uvx', { valued: ['--from', '--with'] }],
  ['npm exec', {}],
  ['pnpm exec', {}],
  ['pnpm dlx', {}],
  ['yarn dlx', {}],
  ['bundle exec', {}],
  ['poetry run', {}],
  [
    'uv run',
    { valued: ['--directory', '--project', '--package', '--env-file', '--with', '--python', '--extra', '--group'] },
  ],
  ['python -m', {}],
  ['python3 -m', {}],
]);

/** Options that stand before a subcommand and take the next word, as in `git -C app push`. */
const GLOBAL_OPTIONS = new Map([
  ['git', ['-C', '-c', '--git-dir', '--work-tree', '--namespace']],
  ['npm', ['-w', '--workspace', '--prefix', '--registry']],
  ['pnpm', ['-C', '--dir', '-F', '--filter']],
  ['yarn', ['--cwd']],
  ['docker', ['-H', '--host', '--context']],
  ['kubectl', ['-n', '--namespace', '--context', '--kubeconfig']],
  ['helm', ['-n', '--namespace', '--kube-context']],
  ['aws', ['--profile', '--region']],
]);

const SHELLS = new Set(['sh', 'bash', 'dash', 'zsh', 'ksh']);
const ASSIGNMENT = /^\w+=/;
const SCRIPT_OPTION = /^-[a-bd-z]*c[a-z]*$/;
const SHORT_OPTIONS = /^-[A-Za-z]+\d*$/;
/** Deeper than any real command; it keeps a line of nothing but wrappers cheap. */
const MAX_WRAPPERS = 16;

/** Looks through `env`, `xargs`, `timeout` and their kin, and through the options before a subcommand. */
export function unwrap(words: string[]): Invocation {
  let [program, args] = [baseName(words[0]), words.slice(1)];
  for (let depth = 0; depth < MAX_WRAPPERS; depth += 1) {
    const twoWords = WRAPPERS.get(`${program} ${args[0]}`);
    const wrapper = twoWords ?? WRAPPERS.get(program);
    const onlyLooksUp = program === 'command' && hasOption(args.slice(0, 1), '-v', '-V');
    if (!wrapper || onlyLooksUp) break;
    const inner = skipOptions(args.slice(twoWords ? 1 : 0), wrapper.valued).slice(wrapper.operands);
    if (inner.length === 0) break;
    [program, args] = [baseName(inner[0]), inner.slice(1)];
  }
  const globalOptions = GLOBAL_OPTIONS.get(program);
  return { program, args: globalOptions ? skipOptions(args, globalOptions) : args };
}

/** The shell code that `eval`, `bash -c` or `bash <<EOF` is given. */
export function inlineScriptOf({ program, args }: Invocation, standardInput?: string): string | undefined {
  if (program === 'eval') return args.join(' ');
  if (!isShell(program)) return undefined;
  const option = args.findIndex((arg) => SCRIPT_OPTION.test(arg));
  return option < 0 ? standardInput : skipOptions(args.slice(option + 1))[0];
}

export function isShell(program: string): boolean {
  return SHELLS.has(program);
}

/** Whether one of the options is given: `-f` is also found in `-xfd`, and `--force` in `--force=yes`. */
export function hasOption(args: string[], ...options: string[]): boolean {
  return args.some((arg) =>
    options.some((option) => {
      if (option.length === 2) return SHORT_OPTIONS.test(arg) && arg.includes(option.charAt(1));
      return arg === option || arg.startsWith(`${option}=`);
    }),
  );
}

export function operandsOf(args: string[]): string[] {
  return args.filter((arg) => !arg.startsWith('-'));
}

function skipOptions(args: string[], valued: string[] = []): string[] {
  let index = 0;
  for (let arg = args[0]; arg && (arg.startsWith('-') || ASSIGNMENT.test(arg)); arg = args[index]) {
    index += valued.includes(arg) ? 2 : 1;
  }
  return args.slice(index);
}

function baseName(path = ''): string {
  return path.slice(path.lastIndexOf('/') + 1);
}
