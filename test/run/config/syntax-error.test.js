import path from 'node:path';
import { expect, test } from 'vitest';
import { readConfig } from '../../../src/index.js';
import { saved } from '../../support/repository.js';

test.each([
  ['a comma too many', '{\n  "timeout": 3,\n}', 3],
  ['a missing comma', '{\r\n  "timeout": 3\r\n  "apply": true\r\n}', 3],
  ['a comment', '\uFEFF{\n  // why\n}', 2],
  ['a value without quotes', '{\n\n  "env": { "A": Zq81 }\n}', 3],
  ['an empty file', '', 1],
])('%s in the config is reported with its line', async (_, text, line) => {
  await expect(readConfig(path.dirname(saved(text, 'planrelay.config.json')))).rejects.toMatchObject({
    code: 'INVALID_CONFIG',
    message: expect.stringMatching(new RegExp(`not valid JSON at line ${line}, column \\d+$`)),
  });
});
