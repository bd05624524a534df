import fs from 'node:fs';
import path from 'node:path';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test, vi } from 'vitest';
import { copyToClipboard, readClipboard } from '../../../src/hosts/cli/clipboard/clipboard.js';
import { folder } from '../../support/repository.js';
import { hasXvfb, startClipboard } from '../../support/xvfb.js';

const LINE = '  - 검증: `npm test` → 2 passed ⇒ 完了 🎉\r\n';
const TEXTS = { 'one line': LINE, '200 KB': LINE.repeat(4200) };

afterEach(() => vi.unstubAllEnvs());

describe.skipIf(!hasXvfb)('on a real clipboard (needs Xvfb, xclip and xsel)', () => {
  let clipboard;
  beforeAll(async () => {
    clipboard = await startClipboard();
  });
  beforeEach(() => {
    for (const [name, value] of Object.entries(clipboard.env)) vi.stubEnv(name, value);
  });
  afterAll(() => clipboard.stop());

  test.each(Object.keys(TEXTS))('reads %s of CJK text and arrows exactly, white space included', async (size) => {
    clipboard.copy(TEXTS[size]);
    expect((await readClipboard()) === TEXTS[size]).toBe(true);
  });

  test.each(Object.keys(TEXTS))('another program can paste %s that was copied', async (size) => {
    clipboard.copy('something else');
    expect(await copyToClipboard(TEXTS[size])).toBe(true);
    expect(clipboard.paste() === TEXTS[size]).toBe(true);
  });
});

describe.runIf(process.platform === 'linux')('without a clipboard', () => {
  beforeEach(() => {
    for (const name of ['DISPLAY', 'WAYLAND_DISPLAY', 'XDG_SESSION_TYPE']) vi.stubEnv(name, '');
  });

  test('reading says how to load a file instead', async () => {
    await expect(readClipboard()).rejects.toMatchObject({
      code: 'NO_CLIPBOARD',
      hint: 'save the message to a file and run `planrelay load <file>`',
    });
  });

  test('nothing is reported as copied', async () => {
    expect(await copyToClipboard('text')).toBe(false);
  });

  test('a tool that never answers is ended', async () => {
    const bin = folder();
    fs.writeFileSync(path.join(bin, 'xsel'), `#!/bin/sh\necho $$ >> ${bin}/ids; exec /bin/sleep 60`, { mode: 0o755 });
    vi.stubEnv('PATH', bin);
    const [error, copied] = await Promise.all([
      readClipboard(500).catch((thrown) => thrown),
      copyToClipboard('text', 500),
    ]);
    expect([error.code, error.message, copied]).toEqual([
      'NO_CLIPBOARD',
      expect.stringContaining('within 0.5 s'),
      false,
    ]);
    const ids = fs.readFileSync(path.join(bin, 'ids'), 'utf8').trim().split('\n');
    await expect.poll(() => ids.filter((id) => fs.existsSync(`/proc/${id}`)), { timeout: 5000 }).toEqual([]);
  });

  test('a tool that exits 0 and holds nothing has not copied', async () => {
    const bin = folder();
    fs.writeFileSync(path.join(bin, 'xsel'), '#!/bin/sh\nexit 0\n', { mode: 0o755 });
    vi.stubEnv('PATH', bin);
    expect(await copyToClipboard('text')).toBe(false);
  });
});
