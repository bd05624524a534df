import fs from 'node:fs';
import path from 'node:path';
import { parentsOf } from './git/paths.js';
import { isToolFolder } from './tool-folders.js';

/** A project may use these names for its own files, so they count only where git ignores them. */
const BUILD_OUTPUT = `dist build _build .build out target bin obj lib esm cjs generated gen .nuxt .output .svelte-kit
  .astro .docusaurus _site storybook-static DerivedData zig-out dist-newstyle .stack-work coverage htmlcov .coverage
  .nyc_output test-results playwright-report .DS_Store`;
const CACHES = 'cache .tmp .turbo .nx .angular .vite .gradle .dart_tool .nox .hypothesis .terraform';
const DEPENDENCIES = '.yarn .pnpm-store vendor deps Pods';
const NAMES = new Set(`${BUILD_OUTPUT} ${CACHES} ${DEPENDENCIES}`.split(/\s+/));
const NAME_FORMS =
  /^(?:cmake-)?(?:build|dist)[-_]|^(?:coverage|junit)\.|cache$|\.(?:log|py[co]|o|a|so|class|map|tsbuildinfo|egg-info)$/;
/** A cache, a Python environment and a folder of CMake say so themselves. */
const MARKERS = ['CACHEDIR.TAG', 'pyvenv.cfg', 'CMakeCache.txt'];

/** Whether a path is ignored build output, a cache or an installed dependency, or lies in one. A tool makes those again. */
export function isReplaceable(root: string, file: string, isIgnored: (file: string) => boolean): boolean {
  return [...parentsOf(file), file].filter(isIgnored).some((each) => {
    const name = path.basename(each);
    if (isToolFolder(name) || NAMES.has(name) || NAME_FORMS.test(name)) return true;
    return MARKERS.some((marker) => fs.existsSync(path.join(root, each, marker)));
  });
}
