import type { Invocation } from '../shell/invocation.js';

/**
 * What each program does. An entry is a program, perhaps with its first arguments, and it may have several roles.
 * Test runners are named by their files in `runners/`, and irreversible commands in `risky-commands.ts`.
 */
const TABLE = {
  /** Exit 1 means "no match", and a higher code an error. */
  search: 'grep, egrep, fgrep, zgrep, rg, ag, ack, pgrep, git grep',
  /** Exit 1 means "different", and a higher code an error. */
  comparison: 'diff, cmp, git diff',
  /** Exit 1 means "no". */
  question: 'test, [, [[, ((, false, read, command, which, type, hash, git check-ignore',
  /** Prints one line for each thing found. */
  listing: 'find, fd, ls, git ls-files, git status, git log',
  /** Passes on or trims its input, and succeeds whatever that is. */
  filter: 'head, tail, tee, cat',
  /** Any other program that only reads. */
  reader: `wc, sort, uniq, cut, tr, jq, stat, file, nl, od, xxd, comm, tac, pwd, basename, dirname, readlink, realpath,
    md5sum, sha1sum, sha256sum, shasum, sed, awk`,
  /** May stop reading before its input ends. */
  impatient: 'head, grep, rg, sed, awk, read',
  /** Shows what it finds, so its success says little unless an option asks for an answer. */
  reporter: 'grep, rg, git grep, git status, git diff, git log, find, cat, wc, head, tail, curl',

  /** Succeeds whatever the state of the work is. */
  inert: 'true, :, echo, printf, sleep, export, set, trap, exit, return, continue, break',
  /** Prints nothing that depends on the work. */
  constant: 'true, :, echo, printf, pwd, date, sleep, exit 0',
  /** Changes only its own shell, for the commands after it. */
  setup: 'cd, pushd, popd, source, ., export, unset, set, nvm use, conda activate, mamba activate, pyenv activate',
  /** A word of the shell that is never a command line by itself. */
  keyword: ':, ., ((, read, hash, trap, exit, return, continue, break, unset',

  /** Checks code without running it. */
  linter: `tsc, vue-tsc, svelte-check, eslint, biome, oxlint, stylelint, markdownlint, node --check, ruff, mypy, pyright,
    pyrefly, flake8, pylint, py_compile, golangci-lint, staticcheck, shellcheck, rubocop, phpstan, swiftlint, ktlint,
    actionlint, hadolint, yamllint, ansible-lint`,
  /** Rewrites files, or with an option only checks them. */
  formatter: 'prettier, biome format, black, isort, ruff format, rustfmt, swiftformat, gofmt, gofumpt, goimports',
  /** Prints what it would change, and succeeds all the same. */
  lenient: 'gofmt, gofumpt, goimports',
  compiler: `cc, c++, gcc, g++, clang, clang++, rustc, javac, kotlinc, ghc, cmake --build, cmake --preset, cmake -S,
    cmake -B, cmake -G, meson setup`,
  /** Builds the project when it is given no target. */
  buildTool: 'make, gmake, ninja, cmake, meson',
  /** Runs the project's own scripts or targets, whose names say what they do. */
  scriptRunner: `npm, pnpm, yarn, bun, deno, turbo, nx, lerna, rush, pdm, hatch, poe, pixi, nox, make, gmake, ninja, just,
    task, mise, rake, composer, bazel, bazelisk, stack, cabal, lein, zig, dune`,
  /** Its subcommands say what it does. */
  toolchain:
    'vite, next, astro, ng, cargo, go, dotnet, swift, mix, nix, docker, flutter, dart, gradle, gradlew, mvn, mvnw',

  /** Changes files. */
  editor: `mkdir, rmdir, rm, cp, mv, ln, touch, chmod, patch, git rm, git mv, git checkout, git switch, git stash, git merge,
    git pull, git reset, git revert, git cherry-pick, go get, go generate, go mod tidy, uv sync, uv lock`,
  /** Changes what is installed, generated, stored or running. */
  changer: `npm prune, npm dedupe, npm link, npm unlink, npm audit fix, pnpm prune, pnpm dedupe, yarn dedupe, cargo new,
    dotnet new, dotnet ef database, ng generate, ng g, rails generate, rails g, rails db:migrate, rails db:seed,
    python manage.py migrate, python3 manage.py migrate, php artisan migrate, alembic downgrade, alembic revision,
    docker compose down, docker-compose down`,
  /** Records or hands in the work. */
  committer: 'git add, git commit, git push, git tag, jj commit, jj describe, gh pr create, gh pr merge',

  /** Runs the file that it is given. */
  interpreter: 'node, tsx, bash, sh, php, lua',
  /** Known to be a program. Only its arguments could say what it does. */
  other: `npx, pnpx, bunx, ts-node, vitest, jest, mocha, playwright, cypress, corepack, python, python2, python3, py, pip,
    pip3, pytest, uv, uvx, tox, coverage, alembic, ctest, java, sbt, xcodebuild, xcrun, msbuild, ruby, bundle, rails, rspec,
    phpunit, perl, elixir, moon, Rscript, julia, nim, opam, clj, kubectl, helm, terraform, tofu, aws, gcloud, az, zsh, pwsh,
    powershell, wget, yq, env, timeout, time, xargs, tar, unzip, du, tree, sqlite3, psql, mysql, redis-cli, openssl,
    planrelay, bats, pre-commit, wrangler, supabase, prisma, rustup, ansible-playbook, adb, pod, fastlane, hugo, mkdocs, nc,
    lsof, forge, anchor, ssh, docker-compose, podman, sail, sudo, poetry, pipenv, for, if, while`,
};

export type Role = keyof typeof TABLE;

const ROLES = new Map<string, string[]>();
for (const [role, list] of Object.entries(TABLE)) {
  for (const name of list.split(/,\s+/)) ROLES.set(name, [...(ROLES.get(name) ?? []), role]);
}
const PROGRAMS = new Set([...ROLES.keys()].map((name) => name.split(' ')[0]));

/** Whether the table gives one of the roles to the program, alone or with its first arguments. */
export function plays({ program, args }: Invocation, ...roles: Role[]): boolean {
  if (!PROGRAMS.has(program)) return false;
  const names = [program, `${program} ${args[0]}`, `${program} ${args[0]} ${args[1]}`];
  return names.some((name) => roles.some((role) => ROLES.get(name)?.includes(role)));
}

/** Whether a command line may start with this word. */
export function isKnownProgram(word: string): boolean {
  return PROGRAMS.has(word) && !ROLES.get(word)?.includes('keyword');
}
