import fs from 'node:fs';
import path from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { copyToClipboard } from '../../../src/hosts/cli/clipboard/clipboard.js';
import { folder } from '../../support/repository.js';

vi.mock('is-wsl', () => ({ default: true }));
vi.mock('clipboardy', () => ({ default: { read: async () => fs.readFileSync(process.env.HELD, 'utf16le') } }));

afterEach(() => vi.unstubAllEnvs());

test('under WSL, clip.exe gets UTF-16', async () => {
  const bin = folder();
  fs.writeFileSync(path.join(bin, 'clip.exe'), '#!/bin/sh\ncat > "$HELD"', { mode: 0o755 });
  vi.stubEnv('PATH', [bin, process.env.PATH].join(path.delimiter));
  vi.stubEnv('HELD', path.join(bin, 'held'));
  expect(await copyToClipboard('`npm test` → 完了 🎉\n')).toBe(true);
});
