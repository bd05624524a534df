// Lists what is masked in real source by the rules that need no known value, for a reader to judge.
// node bench/false-masking.js <git folder>...
import { execFileSync } from 'node:child_process';
import { importSource } from '../scripts/import-source.js';

const { findSecrets } = await importSource('workspace/secrets/find-secrets.ts');
const { KnownValues } = await importSource('workspace/secrets/known-values.ts');

const SOURCE =
  /\.(?:[cm]?[jt]sx?|vue|py|rb|go|rs|java|kt|cs|php|swift|c|h|cpp|sh|sql|tf|ya?ml|toml|ini|properties|xml|json)$/;
const NOT_SOURCE = /(?:^|\/)(?:node_modules|vendor|dist)\/|[-.]lock\.|\.min\./;
const MOST_FILES = 400;
const MAX_BYTES = 100_000;

const totals = { repositories: 0, lines: 0, masked: 0 };
for (const folder of process.argv.slice(2)) {
  const git = (args, input) =>
    execFileSync('git', ['--git-dir', folder, ...args], { input, encoding: 'latin1', maxBuffer: 2 ** 28 });
  const files = git(['ls-tree', '-r', '-z', 'HEAD'])
    .split('\0')
    .map((record) => ({ id: record.split(/\s/)[2], path: record.split('\t')[1] ?? '' }))
    .filter(({ path }) => SOURCE.test(path) && !NOT_SOURCE.test(path))
    // The order of the ids is as good as random, and the same each time.
    .sort((a, b) => a.id.localeCompare(b.id))
    .slice(0, MOST_FILES);
  const blobs = git(['cat-file', '--batch'], files.map(({ id }) => `${id}\n`).join(''));
  let position = 0;
  for (const { path } of files) {
    const start = blobs.indexOf('\n', position) + 1;
    const size = Number(blobs.slice(position, start).split(' ')[2] ?? -1);
    position = start + size + 1;
    if (size > 0 && size <= MAX_BYTES) await scan(path, blobs.slice(start, start + size));
  }
  totals.repositories += 1;
}
console.log(totals);

async function scan(path, text) {
  totals.lines += text.split('\n').length - 1;
  for (const { start, end } of await findSecrets(text, [], new KnownValues())) {
    totals.masked += 1;
    const lead = text
      .slice(Math.max(0, start - 50), start)
      .split('\n')
      .at(-1)
      .trimStart();
    console.log(`${path}\t${lead}«${text.slice(start, Math.min(end, start + 24))}»`);
  }
}
