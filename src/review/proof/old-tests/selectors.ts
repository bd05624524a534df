import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import * as z from 'zod';
import { parseJson } from '../../../workspace/git/stored-values.js';

const NAMES = [
  ...['package.json', 'pyproject.toml', 'setup.cfg', 'tox.ini', 'noxfile.py', 'Cargo.toml'],
  ...['Makefile', 'makefile', 'GNUmakefile', 'justfile', 'Rakefile', 'CMakeLists.txt', 'meson.build'],
  ...['vite.config.js', 'vite.config.ts', 'pom.xml', 'build.gradle', 'build.gradle.kts'],
];
const RUNNER_CONFIG =
  /^(?:(?:jest|vitest|ava|playwright|cypress|karma)\.(?:conf|config|workspace)|\.mocharc|phpunit)\./;
const RUNNER_FILES = ['pytest.ini', 'conftest.py', '.rspec'];
const RUNNER_KEYS = ['jest', 'ava', 'mocha'];
const manifestSchema = z.looseObject({ scripts: z.record(z.string(), z.unknown()).optional() });

/** Whether a file may say which tests run. */
export function selectsTests(file: string): boolean {
  return NAMES.includes(path.posix.basename(file)) || configuresRunner(file);
}

/** Whether a file does nothing else, so that the old tests should run without it if it is new. */
export function configuresRunner(file: string): boolean {
  const name = path.posix.basename(file);
  return RUNNER_FILES.includes(name) || RUNNER_CONFIG.test(name);
}

/** Today's package.json with the earlier scripts and settings for tests. `now` itself if those are unchanged. */
export function withEarlierScripts(before: string, now: string): string {
  const [old, current] = [before, now].map((text) => manifestSchema.safeParse(parseJson(text)).data);
  if (!old || !current) return before;
  const earlier = {
    ...Object.fromEntries(Object.entries(current).filter(([key]) => !RUNNER_KEYS.includes(key))),
    ...Object.fromEntries(Object.entries(old).filter(([key]) => RUNNER_KEYS.includes(key))),
    ...(old.scripts && { scripts: { ...current.scripts, ...old.scripts } }),
  };
  return isDeepStrictEqual(earlier, current) ? now : JSON.stringify(earlier);
}
