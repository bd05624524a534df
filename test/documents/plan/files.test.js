import { expect, test } from 'vitest';
import { CLEAN, planOf, problemsOf } from './support.js';

const withFiles = (written) => CLEAN.replace(/^- Files:.*/m, () => `- Files: ${written}`);

test.each([
  ['`b.txt`, `a.txt` (read-only)', ['b.txt']],
  ['`a.txt` (for reference), `b.txt` (new)', ['b.txt']],
  ['\n  - `a.txt` — do not modify\n  - `b.txt`', ['b.txt']],
  ['`b.go`, `gen.go`는 수정하지 않는다', ['b.go']],
  ['`a.ts` (no changes to its exports)', ['a.ts']],
  ['\n  - `src/`\n    - `a.ts`\n    - `src/b.ts`\n  - `c.ts`', ['src/a.ts', 'src/b.ts', 'c.ts']],
  ['\n  - `src/`\n    - rename the exports\n  - `test/`', ['src/', 'test/']],
  [
    '\n  ```\n  src/\n  ├── lib/\n  │   └── b.ts\n  └── a.ts\n  README.md\n  ```',
    ['src/lib/b.ts', 'src/a.ts', 'README.md'],
  ],
])('Files: %j', (written, files) => {
  expect(planOf(withFiles(written)).steps[0].files).toEqual(files);
});

test('a list that points to another step is unspecified, and is kept for the executor', () => {
  const text = withFiles('same as Step 2, plus `b.ts`');
  expect(planOf(text).steps[0]).toMatchObject({ files: null, change: expect.stringContaining('plus `b.ts`') });
  expect(problemsOf(text, 'warning')).toEqual([expect.stringMatching(/^unspecified-files /)]);
});
