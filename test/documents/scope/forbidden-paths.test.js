import { describe, expect, test } from 'vitest';
import { forbiddenPaths } from '../../../src/documents/scope/forbidden-paths.js';
import { LOCKFILES } from '../../../src/text/paths/lockfiles.js';

const FORBIDDING = [
  ['`README.md`', 'README.md'],
  ['`src/a.ts`, `src/b.ts` and `docs/`', 'src/a.ts', 'src/b.ts', 'docs/'],
  ['`electron/main.ts` — start-up is not the bug.', 'electron/main.ts'],
  ['Anything under `vendor/`', 'vendor/'],
  ['The `migrations/` folder', 'migrations/'],
  ['`schema.sql` must not be modified', 'schema.sql'],
  ['Edit `README.md`', 'README.md'],
  ['Edit `Makefile` or `.env.local`.', 'Makefile', '.env.local'],
  ['Do not modify `apps/relay/` in this slice.', 'apps/relay/'],
  ["**Don't** touch `src/__init__.py` (it is generated)", 'src/__init__.py'],
  ['Never edit, move or delete the file `a.lock`', 'a.lock'],
  ['Make any changes to `src/legacy/**`', 'src/legacy/**'],
  ['Modify any existing files in `db/migrations/`', 'db/migrations/'],
  ['Update `*.snap` files', '**/*.snap'],
  ['Add a dependency or change `package.json`', 'package.json'],
  ['Change the public API or `package.json`', 'package.json'],
  ['Do not modify `package.json` or the public API', 'package.json'],
  ['Touch the schema, `db/`, CI settings or `go.mod`', 'db/', 'go.mod'],
  ['Modificar la API pública o `package.json`', 'package.json'],
  ['公開APIや`package.json`を変更しない', 'package.json'],
  ['Edit `dist/a.js`; edit `src/a.ts`', 'dist/a.js'],
  ['Edit `dist/a.js`, edit `src/a.ts` instead', 'dist/a.js'],
  ['Add a route. Do not edit `app/(auth)/[id]/page.tsx`.', 'app/(auth)/[id]/page.tsx'],
  ['Edit these files:\n- `a.ts`\n- `b.ts`', 'a.ts', 'b.ts'],
  ['Touch any `.py` file', '**/*.py'],
  ['Edit `.d.ts` or `*_test.go` files', '**/*.d.ts', '**/*_test.go'],
  ['Edit `.eslintrc.json` or `.env`', '.eslintrc.json', '.env'],
  ['Edit `Cargo.toml` or anything under `benches/`', 'Cargo.toml', 'benches/'],
  ['Modify the `docs/` folder, the root `a.json` file, or any test in `test/`', 'docs/', 'a.json', 'test/'],
  ['Add dependencies, edit `go.mod`, or rename functions', 'go.mod'],
  ['Edit the generated files (`src/gen/`, `api.pb.go`)', 'src/gen/', 'api.pb.go'],
  ['Edit the lockfile (`yarn.lock`)', 'yarn.lock'],
  ['Change `package.json` or the lockfile', 'package.json', ...LOCKFILES],
  ['Modificar `a.ts` ni el archivo `b.ts`', 'a.ts', 'b.ts'],
  ['Ne pas toucher à `docs/`', 'docs/'],
  ['Die Datei `a.ts` nicht ändern', 'a.ts'],
  ['Não altere `a.ts`', 'a.ts'],
  ['Не изменять `a.ts` и `b.ts`', 'a.ts', 'b.ts'],
  ['Añadir dependencias o modificar `go.mod`', 'go.mod'],
  ['`a.ts` nicht löschen', 'a.ts'],
  ['Delete `data/seed.csv`', 'data/seed.csv'],
  ['`pyproject.toml`을 수정하지 마세요', 'pyproject.toml'],
  ['`a.go`, `b.go` 파일 변경 금지', 'a.go', 'b.go'],
  ['`vendor/` 아래 파일은 건드리지 않는다', 'vendor/'],
  ['수정 금지: `go.mod`', 'go.mod'],
  ['`Cargo.toml` を編集しない', 'Cargo.toml'],
  ['`a.rs`と`b.rs`は変更しないでください。', 'a.rs', 'b.rs'],
  ['`docs/` 配下のファイルの変更', 'docs/'],
  ['不要修改 `package.json` 和 `tsconfig.json`', 'package.json', 'tsconfig.json'],
  ['請勿更改 `config/` 目錄下的檔案。', 'config/'],
];

const HARMLESS = [
  'Add a dependency',
  'Call `unwrap()` outside tests',
  'Change `.sql` files under `db/`',
  'Forget to update the docs or `CHANGELOG.md`',
  'Remove logging from the server or `a.ts`',
  'Edit `a.ts` or `b.ts`, until step 3',
  'Use the `any` type',
  '`any`',
  '`console.log`',
  '`process.env`',
  '`async/await` in loops',
  '`python setup.py`',
  'Change `parseId`',
  'Update Node.js',
  'Change `/api/users`',
  'Do not change the signature of f in `a.ts`',
  'Change the exports of `a.ts` or `b.ts`',
  'Change imports in tests or `a.ts`',
  'Change the API, `src/index.ts`',
  'Change `a.ts` or `b.ts` imports',
  'Edit the lockfile by hand',
  'Change the lockfile format',
  'Delete `yarn.lock`',
  'Edit `a.ts`. Only its header may change',
  'Edit `.py` files that are generated',
  'Modificar la firma de `a.ts`',
  'Modifier `a.ts` sans prévenir',
  'Import from `src/x.ts`',
  'Change the exports of `src/x.ts`',
  'Change `src/x.ts`, `src/y.ts` exports',
  "Change `src/x.ts`'s signature",
  'Change the public API (`src/index.ts`)',
  'Edit `src/x.ts:10-20`',
  'Edit anything except `src/`',
  'Modify files outside `src/`',
  'Edit `package.json` (except to add the script)',
  'Edit `dist/` by hand',
  'Edit `a.ts` before step 3',
  'Forget to update `CHANGELOG.md`',
  'Use the old client. Edit `src/client.ts`.',
  'Delete files in `tests/`',
  '`src/` 외의 파일을 수정하지 마세요',
  '`src/x.ts`의 export를 변경하지 마세요',
  '`src/` 以外のファイルを変更しない',
  '`src/x.ts` の公開APIを変更しない',
  '不要修改 `src/` 之外的文件',
  '不要修改 `src/x.ts` 的导出',
];

describe.each([
  ['with backticks', (item) => item],
  ['after select-all has lost them', (item) => item.replaceAll('`', '')],
])('%s', (_, paste) => {
  test.each(FORBIDDING)('%j forbids its paths', (item, ...paths) => {
    expect(forbiddenPaths([paste(item)])).toEqual(paths);
  });

  test.each(HARMLESS)('%j forbids no path', (item) => {
    expect(forbiddenPaths([paste(item)])).toEqual([]);
  });
});

test('only backticks make a path of a name with no extension, with spaces or in another script', () => {
  const item = 'Edit `sync_session`, `protocol/wire`, `docs/user guide.md` or `문서/안내.md`';
  expect(forbiddenPaths([item])).toEqual(['protocol/wire', 'docs/user guide.md', '문서/안내.md']);
  expect(forbiddenPaths(['Change CI/CD', 'docs/안내.md 수정 금지'])).toEqual([]);
});

test('a path that is forbidden twice is given once', () => {
  expect(forbiddenPaths(['Edit `a.ts`', '`a.ts`'])).toEqual(['a.ts']);
});

test('paths that must only not be removed can be left out', () => {
  expect(forbiddenPaths(['Rename `a.ts`', 'Edit or delete `b.ts`'], { removals: false })).toEqual(['b.ts']);
});

test('a huge item is prose, and is not read', () => {
  expect(forbiddenPaths([`Edit ${'`a.ts`, '.repeat(50_000)}`])).toEqual([]);
});
