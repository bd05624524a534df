import * as z from 'zod';

/** A folder of the project, on the machine where checks run. */
export interface Place {
  /** Whether a file is in the folder, or at the root of the repository. */
  has(name: string): boolean;
  isInstalled(program: string): boolean;
  /** The Python of the folder's virtual environment, as a command. */
  venvPython: string | undefined;
  /** Whether there is a `node_modules` in the folder or above it. */
  hasNodeModules: boolean;
}

/** A command, or a sentence on what keeps commands from running. */
export type Offer = { command: string } | { note: string };

/** `test` and `build:types`, but not a variant that never ends or that edits files. */
const CHECK_NAME = /^(?!.*[:_-](?:watch|fix|ui)\b)(?:tests?|build|lint|check|type-?check|verify)(?:[:_-][\w:-]+)?$/;
const NPM_INIT_SCRIPT = /no test specified/;
const TARGET = /^([\w-]+)[ \t]*:(?!:?=)/gm;
const PYTEST = /\bpytest\b/;
/** A build file without this call is a part of the one above it. */
const DECLARES_PROJECT = /^[ \t]*project[ \t]*\(/im;
const ENABLES_CTEST = /^[ \t]*(?:enable_testing[ \t]*\(|include[ \t]*\([ \t]*CTest\b)/im;

const PACKAGE_MANAGERS = { 'pnpm-lock.yaml': 'pnpm', 'yarn.lock': 'yarn', 'bun.lock': 'bun', 'bun.lockb': 'bun' };
const PYTHON_RUNNERS = { 'uv.lock': 'uv', 'poetry.lock': 'poetry', 'pdm.lock': 'pdm' };

/** For each kind of project: the files that mark it, and what such a file offers. */
export const MANIFESTS: { names: string[]; offers: (text: string, place: Place) => Offer[] }[] = [
  { names: ['package.json'], offers: packageScripts },
  { names: ['GNUmakefile', 'Makefile', 'makefile'], offers: (text, place) => run(place, ['make'], targets(text)) },
  { names: ['justfile', 'Justfile'], offers: (text, place) => run(place, ['just'], targets(text)) },
  { names: ['CMakeLists.txt'], offers: cmake },
  { names: ['meson.build'], offers: meson },
  { names: ['Cargo.toml'], offers: (_, place) => run(place, ['cargo'], ['build', 'test']) },
  { names: ['go.mod'], offers: (_, place) => run(place, ['go'], ['build ./...', 'test ./...']) },
  { names: ['pytest.ini', 'conftest.py', 'tests/conftest.py'], offers: (_, place) => pytest(place) },
  {
    names: ['pyproject.toml', 'setup.cfg', 'tox.ini', 'requirements.txt', 'requirements-dev.txt'],
    offers: (text, place) => (PYTEST.test(text) ? pytest(place) : []),
  },
  { names: ['manage.py'], offers: (_, place) => python(place, 'manage.py test') },
  { names: ['pom.xml'], offers: (_, place) => javaBuild(place, 'mvn', 'mvnw') },
  { names: ['build.gradle', 'build.gradle.kts'], offers: (_, place) => javaBuild(place, 'gradle', 'gradlew') },
  { names: ['.rspec'], offers: (_, place) => run(place, ['bundle'], ['exec rspec']) },
  { names: ['mix.exs'], offers: (_, place) => run(place, ['mix'], ['test']) },
  { names: ['Package.swift'], offers: (_, place) => run(place, ['swift'], ['build', 'test']) },
];

/** Each of `tasks` as arguments to the first of `programs` that is installed. */
function run({ isInstalled }: Place, programs: [string, ...string[]], tasks: string[]): Offer[] {
  const program = programs.find(isInstalled);
  if (program) return tasks.map((task) => ({ command: `${program} ${task}` }));
  return tasks.length > 0 ? notInstalled(programs[0]) : [];
}

function notInstalled(program: string): Offer[] {
  return [{ note: `\`${program}\` is not installed here.` }];
}

const names = z.record(z.string(), z.unknown());
const packageSchema = z.object({
  scripts: names,
  packageManager: z.string().optional(),
  dependencies: names.optional(),
  devDependencies: names.optional(),
});

/** npm can run the scripts of a project whose own manager is missing. */
function packageScripts(text: string, place: Place): Offer[] {
  const manifest = parsePackage(text);
  const declared = Object.values(PACKAGE_MANAGERS).find((name) => manifest?.packageManager?.startsWith(`${name}@`));
  const locked = manifest?.packageManager ? undefined : pick(PACKAGE_MANAGERS, place);
  const tasks = Object.entries(manifest?.scripts ?? {})
    .filter(([name, script]) => CHECK_NAME.test(name) && !NPM_INIT_SCRIPT.test(String(script)))
    .map(([name, script]) => `run ${name}  # ${script}`);
  const hasDependencies = Object.keys({ ...manifest?.dependencies, ...manifest?.devDependencies }).length > 0;
  const lacksThem = tasks.length > 0 && hasDependencies && !place.hasNodeModules && !place.has('.pnp.cjs');
  const note = 'There is no `node_modules` yet, so scripts that need a dependency fail until those are installed.';
  return [...run(place, [declared ?? locked ?? 'npm', 'npm'], tasks), ...(lacksThem ? [{ note }] : [])];
}

/** A broken package.json may be the very thing that the person asks about, so it only gives no commands. */
function parsePackage(text: string): z.infer<typeof packageSchema> | undefined {
  try {
    return packageSchema.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

function targets(text: string): string[] {
  return [...text.matchAll(TARGET)].map(([, name = '']) => name).filter((name) => CHECK_NAME.test(name));
}

/** Each check starts afresh, and CTest builds nothing, so the command that tests also builds. */
function cmake(text: string, place: Place): Offer[] {
  if (!DECLARES_PROJECT.test(text)) return [];
  const build = '-S . -B build && cmake --build build';
  const test = `${build} && ctest --test-dir build --output-on-failure`;
  return run(place, ['cmake'], ENABLES_CTEST.test(text) ? [build, test] : [build]);
}

function meson(text: string, place: Place): Offer[] {
  return DECLARES_PROJECT.test(text) ? run(place, ['meson'], ['setup build && meson test -C build']) : [];
}

function pytest(place: Place): Offer[] {
  if (place.venvPython) return python(place, '-m pytest');
  const runner = pythonRunner(place);
  if (runner) return [{ command: `${runner} run pytest` }];
  return place.isInstalled('pytest') ? python(place, '-m pytest') : notInstalled('pytest');
}

function python(place: Place, task: string): Offer[] {
  if (place.venvPython) return [{ command: `${place.venvPython} ${task}` }];
  const runner = pythonRunner(place);
  return runner ? [{ command: `${runner} run python ${task}` }] : run(place, ['python', 'python3'], [task]);
}

function pythonRunner(place: Place): string | undefined {
  const runner = pick(PYTHON_RUNNERS, place);
  return runner && place.isInstalled(runner) ? runner : undefined;
}

function javaBuild(place: Place, program: string, wrapper: string): Offer[] {
  if (!place.has(wrapper)) return run(place, [program], ['test']);
  return place.isInstalled('java') ? [{ command: `./${wrapper} test` }] : notInstalled('java');
}

function pick(byLockfile: Record<string, string>, { has }: Place): string | undefined {
  return Object.entries(byLockfile).find(([lockfile]) => has(lockfile))?.[1];
}
