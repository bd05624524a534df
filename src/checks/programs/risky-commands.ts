import { hasOption, type Invocation, operandsOf } from '../shell/invocation.js';

type RiskyCommand = {
  /** A program and its first operands. */
  commands: string[];
  does: string;
  when?: (args: string[]) => boolean;
  /** The options that make it harmless, besides `--dry-run` and `--help`; or that none does. */
  harmlessWith?: string[] | 'never';
};

const each = (programs: string, subcommands: string) =>
  programs.split('|').flatMap((program) => subcommands.split('|').map((subcommand) => `${program} ${subcommand}`));
const withOption =
  (...options: string[]) =>
  (args: string[]) =>
    hasOption(args, ...options);

const DISCARDS = 'discards uncommitted work';
/** `.`, a glob, a folder or a file name; `v1.2` and `origin/main` are revisions. */
const LOOKS_LIKE_PATH = /^\.|\*|\/$|\.[a-z]\w*$/i;
const EARLIER_COMMIT = /[~^]\d*$|^origin\/|^[\da-f]{7,40}$/;
const REMOTE_PATH = /^[\w.@-]+:/;
const URL_ARGUMENT = /^https?:\/\//;
const LOCAL_URL = /^https?:\/\/(?:localhost|127\.0\.0\.1|0\.0\.0\.0|\[::1\])(?:[:/]|$)/;
const DELETES_ROWS = /(?:^|;)\s*(?:drop\s|truncate\s|delete\s+from\s|flush(?:all|db)$)/i;
const WRITING_METHOD = /^(?:-X|--request=)?(?:POST|PUT|PATCH|DELETE)$/;

const RISKY_COMMANDS: RiskyCommand[] = [
  { commands: ['sudo', 'doas', 'su', 'pkexec'], does: 'runs a command as another user', harmlessWith: 'never' },
  { commands: ['ssh', 'sftp'], does: 'acts on another machine', harmlessWith: 'never' },
  {
    commands: ['scp', 'rsync'],
    does: 'copies to or from another machine',
    when: (args) => args.some((arg) => REMOTE_PATH.test(arg)),
  },
  { commands: ['curl'], does: 'sends a change to another machine', when: writesToRemoteUrl },

  {
    commands: each('git', 'push|send-email|subtree push|lfs push'),
    does: 'sends commits to a remote',
    harmlessWith: ['-n'],
  },
  { commands: ['git reset'], does: `--hard ${DISCARDS}`, when: withOption('--hard') },
  { commands: ['git clean'], does: 'deletes untracked files', harmlessWith: ['-n'] },
  { commands: ['git checkout'], does: DISCARDS, when: checksOutFiles },
  { commands: ['git switch'], does: DISCARDS, when: withOption('-f', '--force', '--discard-changes') },
  {
    commands: ['git restore'],
    does: DISCARDS,
    when: (args) => !hasOption(args, '-S', '--staged') || hasOption(args, '-W', '--worktree'),
  },
  { commands: ['git stash'], does: '--all takes ignored files away', when: withOption('-a', '--all') },
  { commands: each('git sparse-checkout', 'set|init'), does: 'removes folders, with their ignored files' },
  {
    commands: each('git', 'rm|mv|worktree remove|submodule deinit'),
    does: `--force ${DISCARDS}`,
    when: withOption('-f', '--force'),
    harmlessWith: ['-n', '--cached'],
  },
  { commands: each('git stash', 'drop|clear'), does: 'deletes stashed work' },
  {
    commands: ['git branch'],
    does: '-D deletes unmerged commits',
    when: (args) => hasOption(args, '-D') || (hasOption(args, '-d', '--delete') && hasOption(args, '-f', '--force')),
  },
  {
    commands: each('git', 'rebase|filter-branch|filter-repo|reflog expire|reflog delete|prune'),
    does: 'rewrites or drops history',
  },
  { commands: ['git commit'], does: '--amend rewrites history', when: withOption('--amend') },
  { commands: ['git gc'], does: '--prune drops history', when: withOption('--prune') },
  { commands: ['git update-ref'], does: 'moves or deletes a reference' },
  { commands: ['git branch'], does: '--force moves a branch', when: withOption('-f', '--force', '-M') },
  { commands: ['git reset'], does: 'takes commits off the branch', when: movesBranch },

  {
    commands: [
      ...each('npm|pnpm|yarn|bun|yarn npm', 'publish|unpublish|deprecate'),
      ...each('cargo|poetry|uv|flit|hatch|lerna|changeset|deno|jsr|vsce|gradle|gradlew', 'publish'),
      ...each('gem|docker|docker image|docker compose|podman|helm|nuget|dotnet nuget', 'push'),
      ...each('cargo|gem', 'yank'),
      ...each('npm run|pnpm run|pnpm|yarn run|yarn|bun run|make', 'publish|release|deploy'),
      'twine upload',
      'semantic-release',
    ],
    does: 'changes what is published',
  },
  { commands: ['docker build', 'docker buildx'], does: '--push changes what is published', when: withOption('--push') },
  {
    commands: [
      ...each('gh pr|gh issue', 'create|merge|close|comment|edit|delete'),
      ...each('gh release|gh repo', 'create|delete|edit|upload'),
      'gh workflow run',
      'gh secret set',
    ],
    does: 'changes the project on GitHub',
  },
  {
    commands: ['gh api'],
    does: 'changes the project on GitHub',
    when: (args) => args.some((arg) => WRITING_METHOD.test(arg)),
  },
  {
    commands: [
      ...each('terraform|tofu', 'apply|destroy'),
      ...each('pulumi', 'up|destroy'),
      ...each('kubectl', 'apply|create|delete|replace|patch|scale|drain'),
      ...each('helm', 'install|upgrade|uninstall|rollback'),
      ...each('aws s3', 'rm|rb|mv|cp|sync'),
      ...each(
        'mvn|mvnw|vercel|netlify|fly|flyctl|firebase|wrangler|serverless|cdk|sam|gcloud app|gcloud run',
        'deploy',
      ),
    ],
    does: 'changes deployed resources',
  },
  { commands: ['vercel'], does: '--prod changes deployed resources', when: withOption('--prod') },
  {
    commands: [
      'dropdb',
      'prisma migrate reset',
      'rails db:drop',
      'docker volume rm',
      ...each('docker volume|docker system', 'prune'),
    ],
    does: 'deletes stored data',
  },
  {
    commands: ['docker compose down', 'docker-compose down'],
    does: '--volumes deletes stored data',
    when: withOption('-v', '--volumes'),
  },
  {
    commands: ['psql', 'mysql', 'mariadb', 'redis-cli'],
    does: 'deletes stored data',
    when: (args) => args.some((arg) => DELETES_ROWS.test(arg)),
  },
  {
    commands: [...each('pre-commit|lefthook|git lfs', 'install|uninstall'), 'husky', 'simple-git-hooks'],
    does: "changes git's hooks",
    harmlessWith: ['--version'],
  },
  { commands: each('git remote', 'add|rename|remove|rm|set-url'), does: "changes git's settings" },
  { commands: each('npm|pnpm|yarn|pip', 'config set|config delete'), does: "changes the user's settings" },
  { commands: ['crontab'], does: 'replaces the scheduled jobs', harmlessWith: ['-l'] },
  { commands: ['git tag'], does: 'deletes or moves a tag', when: withOption('-d', '--delete', '-f', '--force') },
  { commands: ['mkfs', 'mkfs.ext4', 'mkfs.xfs', 'mkfs.vfat', 'wipefs', 'shred'], does: 'destroys data for good' },
  {
    commands: ['dd'],
    does: 'overwrites a device',
    when: (args) => args.some((arg) => arg.startsWith('of=/dev/') && arg !== 'of=/dev/null'),
  },
  { commands: ['shutdown', 'reboot', 'poweroff', 'halt'], does: 'stops this machine' },
];

const RISKY_PROGRAMS = new Set(RISKY_COMMANDS.flatMap(({ commands }) => commands.map((name) => name.split(' ')[0])));
const DRY_RUN = /^--dry-?run(?:=(?:true|client|server))?$/;

/** Why the command cannot be taken back, whichever files it names; or `null`. */
export function findListedRisk({ program, args }: Invocation): string | null {
  if (!RISKY_PROGRAMS.has(program)) return null;
  const line = `${[program, ...operandsOf(args).filter((word) => !word.startsWith('+'))].join(' ')} `;
  for (const { commands, does, when, harmlessWith = [] } of RISKY_COMMANDS) {
    const name = commands.find((start) => line.startsWith(`${start} `));
    if (!name || (when && !when(args))) continue;
    // The options after `sudo` or `ssh` belong to another program.
    const isHarmless =
      harmlessWith !== 'never' && (hasOption(args, '--help', ...harmlessWith) || args.some((arg) => DRY_RUN.test(arg)));
    if (!isHarmless) return `${name} ${does}`;
  }
  return null;
}

function checksOutFiles(args: string[]): boolean {
  if (args.includes('--') || hasOption(args, '-f', '--force', '--ours', '--theirs')) return true;
  if (hasOption(args, '-b', '-B', '--orphan')) return false;
  const targets = operandsOf(args).slice(1);
  return targets.length > 1 || targets.some((target) => LOOKS_LIKE_PATH.test(target));
}

function movesBranch(args: string[]): boolean {
  const [, revision = '', ...paths] = operandsOf(args);
  return paths.length === 0 && EARLIER_COMMIT.test(revision);
}

function writesToRemoteUrl(args: string[]): boolean {
  const sendsData = hasOption(
    args,
    '-d',
    '-F',
    '-T',
    '--data',
    '--data-raw',
    '--data-binary',
    '--json',
    '--form',
    '--upload-file',
  );
  const writes = sendsData || args.some((arg) => WRITING_METHOD.test(arg));
  return writes && args.some((arg) => URL_ARGUMENT.test(arg) && !LOCAL_URL.test(arg));
}
