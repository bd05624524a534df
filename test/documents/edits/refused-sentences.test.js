import { expect, it } from 'vitest';
import { findBrokenEdits } from '../../../src/documents/edits/find-broken-edits.js';

const FOLDER = /work on single files/;

it.each([
  ['Rename `old` to `new`.', ['old/', 'new/'], FOLDER],
  ['Rename `old` to `new`.', ['old/a.js', 'new/a.js'], FOLDER],
  ['Move `src/old/` to `lib/`.', ['src/**', 'lib/**'], FOLDER],
  ['Delete `old`.', ['old/**'], FOLDER],
  ['Delete the folder `old`.', ['old/a.js'], FOLDER],
  ['Move `a.js` to `lib/`.', ['a.js', 'lib/a.js'], /new name is not one file's/],
  ['Rename `config` to `settings`.', ['config/index.js'], /^$/],
  ['Move `parse` to `b.js`.', ['a.js', 'b.js'], /^$/],
  ['Rename `old` to `new`.\n\nExecute `mv old new`.', ['old/', 'new/'], /^$/],
])('%j in a step with the Files %j is answered with %s', (change, files, answer) => {
  const broken = findBrokenEdits({ title: '', files, change, verify: [] });
  expect(broken.map(({ message }) => message).join()).toMatch(answer);
});
