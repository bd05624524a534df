import path from 'node:path';
import * as z from 'zod';
import type { Project } from './project.js';
import { readSelectedFile } from './select-files.js';

/** Whether a file is in the folder of the manifest, or at the root of the repository. */
type Has = (name: string) => boolean;

/** `test` and `build:types`, but not a variant that never ends or that edits files. */
const CHECK_NAME = /^(?!.*[:_-](?:watch|fix|ui)\b)(?:tests?|build|lint|check|type-?check|verify)(?:[:_-][\w:-]+)?$/;
const NPM_INIT_SCRIPT = /no test specified/;
const TARGET = /^([\w-]+)[ \t]*:(?!:?=)/gm;
const PYTEST = /\bpytest\b/;
const PLAIN_PATH = /^[\w./][\w./-]*$/;
const MAX_MANIFEST_BYTES = 1024 * 1024;

const PACKAGE_MANAGERS = { 'pnpm-lock.yaml': 'pnpm', 'yarn.lock': 'yarn', 'bun.lock': 'bun', 'bun.lockb': 'bun' };
const PYTHON_RUNNERS = { 'uv.lock': 'uv run', 'poetry.lock': 'poetry run', 'pdm.lock': 'pdm run' };

/** For each kind of project: the files that mark it, and the commands that such a file gives. */
const MANIFESTS: { names: string[]; commands: (text: string, has: Has) => string[] }[] = [
  { names: ['package.json'], commands: packageScripts },
  { names: ['GNUmakefile', 'Makefile', 'makefile'], commands: (text) => targets('make', text) },
  { names: ['justfile', 'Justfile'], commands: (text) => targets('just', text) },
  { names: ['Cargo.toml'], commands: () => ['cargo build', 'cargo test'] },
  { names: ['go.mod'], commands: () => ['go build ./...', 'go test ./...'] },
  { names: ['pytest.ini', 'conftest.py', 'tests/conftest.py'], commands: (_, has) => [pytest(has)] },
  {
    names: ['pyproject.toml', 'setup.cfg', 'tox.ini', 'requirements.txt', 'requirements-dev.txt'],
    commands: (text, has) => (PYTEST.test(text) ? [pytest(has)] : []),
  },
  { names: ['manage.py'], commands: () => ['python manage.py test'] },
  { names: ['pom.xml'], commands: (_, has) => [has('mvnw') ? './mvnw test' : 'mvn test'] },
  {
    names: ['build.gradle', 'build.gradle.kts'],
    commands: (_, has) => [has('gradlew') ? './gradlew test' : 'gradle test'],
  },
  { names: ['.rspec'], commands: () => ['bundle exec rspec'] },
  { names: ['mix.exs'], commands: () => ['mix test'] },
  { names: ['Package.swift'], commands: () => ['swift build', 'swift test'] },
];

/**
 * The project's own test and build commands, as run from its root: those of the root and of `folder`.
 * Where these have none, those of the top-level folders, as in a repository with `backend/` and `frontend/`.
 */
export async function findProjectCommands(project: Project, folder: string): Promise<string[]> {
  const commands = await commandsIn(project, ['', folder]);
  if (commands.length > 0) return commands;
  return commandsIn(
    project,
    project.files.map((file) => file.slice(0, Math.max(0, file.indexOf('/')))),
  );
}

async function commandsIn(project: Project, folders: string[]): Promise<string[]> {
  const files = new Set(project.files);
  const found = new Set<string>();
  for (const folder of new Set(folders)) {
    const has: Has = (name) => files.has(path.posix.join(folder, name)) || files.has(name);
    for (const { names, commands } of MANIFESTS) {
      for (const file of names.map((name) => path.posix.join(folder, name)).filter((name) => files.has(name))) {
        const reading = await readSelectedFile(project, file, MAX_MANIFEST_BYTES);
        for (const command of 'text' in reading ? commands(reading.text, has) : [])
          found.add(inFolder(folder, command));
      }
    }
  }
  return [...found];
}

function inFolder(folder: string, command: string): string {
  if (folder === '') return command;
  return `cd ${PLAIN_PATH.test(folder) ? folder : `'./${folder.replaceAll("'", `'\\''`)}'`} && ${command}`;
}

const packageSchema = z.object({ scripts: z.record(z.string(), z.unknown()), packageManager: z.string().optional() });

function packageScripts(text: string, has: Has): string[] {
  const manifest = parsePackage(text);
  const manager = manifest?.packageManager?.split('@')[0] ?? pick(PACKAGE_MANAGERS, has) ?? 'npm';
  return Object.entries(manifest?.scripts ?? {})
    .filter(([name, script]) => CHECK_NAME.test(name) && !NPM_INIT_SCRIPT.test(String(script)))
    .map(([name, script]) => `${manager} run ${name}  # ${script}`);
}

/** A broken package.json may be the very thing that the person asks about, so it only gives no commands. */
function parsePackage(text: string): z.infer<typeof packageSchema> | undefined {
  try {
    return packageSchema.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

function targets(program: string, text: string): string[] {
  const names = [...text.matchAll(TARGET)].map(([, name = '']) => name);
  return names.filter((name) => CHECK_NAME.test(name)).map((name) => `${program} ${name}`);
}

function pytest(has: Has): string {
  return `${pick(PYTHON_RUNNERS, has) ?? 'python -m'} pytest`;
}

function pick(byLockfile: Record<string, string>, has: Has): string | undefined {
  return Object.entries(byLockfile).find(([lockfile]) => has(lockfile))?.[1];
}
