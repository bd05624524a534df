import { generateKeyPairSync, randomBytes } from 'node:crypto';
import fs from 'node:fs';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { createMasker } from '../../../src/workspace/secrets/masker.js';
import { folder, repository } from '../../support/repository.js';

const hex = (length) => randomBytes(length).toString('hex').slice(0, length);
const password = () => `plum-${hex(8)}-7`;
const mask = async (text) => (await createMasker({ root: folder() })).text(text);
const maskerOf = (files) => createMasker(repository(files, { commit: false }));

afterEach(() => vi.unstubAllEnvs());

describe('by shape', () => {
  test.each([
    ['GitHub token', () => `ghp_${hex(36)}`],
    ['npm token', () => `npm_${hex(36)}`],
    ['Slack token', () => `xoxb-${hex(12)}-${hex(24)}`],
    ['AWS key id', () => `AKIA${hex(16).toUpperCase()}`],
    ['Stripe key', () => `sk_live_${hex(24)}`],
    ['Google key', () => `AIza${hex(35)}`],
    ['web token', () => `eyJ${hex(20)}.eyJ${hex(30)}.${hex(43)}`],
  ])('a %s is masked, and the text around it is not', async (_, make) => {
    expect(await mask(`\uFEFF값 → use("${make()}"); // 끝`)).toBe('\uFEFF값 → use("[MASKED]"); // 끝');
  });

  test.each(['disable', 'disable-line', 'disable-next-line'])('a secretlint-%s comment is not obeyed', async (kind) => {
    const code = (token) => `a('${token}') // secretlint-${kind}\nb('${token}')`;
    expect(await mask(code(`ghp_${hex(36)}`))).toBe(code('[MASKED]'));
  });

  test('an AWS secret key is masked whole, and its name is kept', async () => {
    expect(await mask(`aws_secret_access_key = ${hex(40)}`)).toBe('aws_secret_access_key = [MASKED]');
  });

  test('of a URL, only the password is masked', async () => {
    expect(await mask(`open('postgres://app:${password()}@db.test/app');`)).toBe(
      "open('postgres://app:[MASKED]@db.test/app');",
    );
  });
});

describe('assignments', () => {
  test.each([
    'DB_PASSWORD=%',
    'export API_TOKEN="%"',
    'docker run -e MYSQL_PWD=% mysql',
    '  password: %',
    '{"clientSecret":"%","port":1}',
    '"{\\"password\\":\\"%\\"}"',
    "const apiKey = '%';",
    "os.environ['DB_PASSWORD'] = '%'",
    'secret: str = "%"',
    'token := "%"',
    'psql --password=%',
    'Authorization: Bearer %',
  ])('masks %s', async (line) => {
    const secret = `${password()}x${hex(4)}`;
    expect(await mask(line.replace('%', secret))).toBe(line.replace('%', '[MASKED]'));
  });

  test('masks a password in a connection string', async () => {
    expect(await mask(`Server=db;Password=p${hex(8)}1;`)).toBe('Server=db;Password=[MASKED]');
  });

  test.each(['DB_PASSWORD=%', 'POSTGRES_PASSWORD: %', "SECRET_KEY = '%'"])('masks a plain word in %s', async (line) => {
    expect(await mask(line.replace('%', 'quince'))).toBe(line.replace('%', '[MASKED]'));
  });

  test.each([
    ['SECRET_KEY = "%"', 'django-insecure-a8#k (2l)x'],
    ['spring.datasource.password=%', 'wintersunshine'],
    ['  password: %', 'correct-horse-staple'],
    ['<password>%</password>', 'Hx7pq2LLm0'],
  ])('masks the setting in %s', async (line, secret) => {
    expect(await mask(line.replace('%', secret))).toBe(line.replace('%', '[MASKED]'));
  });

  test.each([
    '    password=credentials',
    '<password>{{db}}</password>',
    'const token = readToken(request);',
    'const password = form.password1;',
    'let secret = base64Secret',
    'login({ password: password2, token: token1 })',
    'secret: Uint8Array',
    'API_TOKEN: string',
    "if (token === 'value123') {",
    "const token = 'identifier';",
    "const API_KEY = 'x-api-key';",
    "password: 'Enter your password',",
    "password: '비밀번호를입력하세요',",
    'API_KEY=process.env.API_KEY',
    'DB_PASSWORD=$DB_PASSWORD',
    ['DB_PASSWORD="$', '{PASSWORD}"'].join(''),
    'API_KEY=<your-key>',
    'API_KEY=your-api-key-here',
    'MAX_TOKENS=100000',
    '"jsonwebtoken": "^9.0.2",',
    'TOKEN_URL=https://example.test/oauth2',
    'tokens.map((token) => token.text2)',
    'PWD=/home/me/app2',
    '# pass 123456',
    'http://localhost:3000/@me',
    'https://user:$PASSWORD@example.test',
  ])('leaves %s alone', async (line) => {
    expect(await mask(line)).toBe(line);
  });
});

describe('private keys', () => {
  const { privateKey, publicKey } = generateKeyPairSync('rsa', {
    modulusLength: 1024,
    privateKeyEncoding: { type: 'pkcs1', format: 'pem' },
    publicKeyEncoding: { type: 'spki', format: 'pem' },
  });
  const lines = privateKey.trim().split('\n');
  const masked = lines.map((line) => (line.startsWith('-----') ? line : '[MASKED]'));

  test.each([
    ['whole', 0, undefined],
    ['without its end', 0, 2],
    ['without its start', -2, undefined],
    ['without either marker', 3, 6],
  ])('a key %s is masked line by line', async (_, from, to) => {
    expect(await mask(lines.slice(from, to).join('\r\n'))).toBe(masked.slice(from, to).join('\r\n'));
  });

  test.each(['\n', ' ', '\\n" +\n  "'])('a short last line is masked before %j and the end marker', async (gap) => {
    expect(await mask(`/a${hex(5)}=${gap}${lines.at(-1)}`)).toBe(`[MASKED]${gap}${lines.at(-1)}`);
  });

  test('a key inside a string is masked', async () => {
    expect(await mask(JSON.stringify(privateKey))).toBe(JSON.stringify(`${masked.join('\n')}\n`));
  });

  test.each([
    ['a public key', publicKey],
    ['a list of hashes', `${hex(64)}\n${hex(64)}\n${hex(64)}`],
    ['code that names the markers', `if (pem.startsWith('${lines[0]}')) {\n  return\n    '${lines.at(-1)}';\n}`],
  ])('%s is left alone', async (_, text) => {
    expect(await mask(text)).toBe(text);
  });
});

describe('values of files', () => {
  test.each([
    ['.env', 'ANYTHING=%'],
    ['.env.local', '\uFEFFexport ANYTHING="%" # why\r\n'],
    ['apps/api/.env.production', "# ANYTHING = '%'"],
    ['deploy/prod.env', 'ANYTHING=% # why'],
    ['.env', 'ANYTHING="first line\n%"'],
    ['.env', 'DATABASE_URL=postgres://app:%@localhost/app'],
    ['.npmrc', '//registry.example.test/:_authToken=%'],
    ['.aws/credentials', '[default]\naws_session_token = %'],
    ['config/secrets.yml', 'production:\n  anything: %'],
    ['credentials.json', '{\n  "anything": "%",\n}'],
    ['credentials.json', '{"id":1,"client_secret":"%"}'],
    ['.netrc', 'machine example.test login me password %'],
    ['.pgpass', 'localhost:5432:*:app:%'],
    ['config/master.key', '%'],
  ])('the value in the ignored %s, %j, is masked anywhere', async (file, content) => {
    const secret = password();
    const masker = await maskerOf({ '.gitignore': '*\n', [file]: content.replace('%', secret) });
    expect(await masker.text(`got <${secret}>, twice:${secret}`)).toBe('got <[MASKED]>, twice:[MASKED]');
    expect(masker.summary()).toEqual([`value from ${file} (2×)`]);
  });

  test.each([
    '.env.example',
    'api/.env.local.sample',
    '.env.d.ts',
    'src/secrets.js',
    '.github/workflows/secrets.yml',
    'node_modules/a/.env',
  ])('%s holds no secrets', async (file) => {
    const value = password();
    expect(await (await maskerOf({ [file]: `ANYTHING=${value}` })).text(value)).toBe(value);
  });

  test('everyday values are not masked elsewhere', async () => {
    const values = {
      DEBUG: 'true',
      PORT: '3000',
      HOST: 'localhost',
      NODE_ENV: 'development',
      URL: 'http://localhost:3000/api',
      APP_NAME: 'corner-shop',
      DB_PASSWORD: 'postgres',
      TOKEN_TTL: '86400000',
      TOKEN_STORAGE: 'cookie',
    };
    const lines = Object.entries(values).map((entry) => entry.join('='));
    const text = Object.values(values).join(' ');
    expect(await (await maskerOf({ '.env': lines.join('\n') })).text(text)).toBe(text);
  });

  test.each(['{%', '[%]', '==%', '$2b$10$%', 'two words %', '%#1'])(
    'the generated value %j is no placeholder',
    async (form) => {
      const secret = form.replace('%', password());
      expect(await (await maskerOf({ '.env': `ANYTHING=${secret}` })).text(`got ${secret}.`)).toBe('got [MASKED].');
    },
  );

  test('a short password is masked as a word, but not inside one', async () => {
    const masker = await maskerOf({ '.env': 'DB_PASS=pear' });
    expect(await masker.text('pear appears')).toBe('[MASKED] appears');
  });

  test('a value is masked in CJK, in JSON and in a URL', async () => {
    const secret = `비밀 "${hex(6)}"@`;
    const masker = await maskerOf({ '.env': `DB_PASSWORD='${secret}'` });
    expect(await masker.text(`${secret} ${JSON.stringify(secret)} ${encodeURIComponent(secret)}`)).toBe(
      '[MASKED] "[MASKED]" [MASKED]',
    );
  });

  test('a symlinked file is read, and a dangling one is no error', async () => {
    const secret = password();
    const repo = repository({ 'shared/values': `ANYTHING=${secret}` }, { commit: false });
    fs.symlinkSync('shared/values', repo.at('.env'));
    fs.symlinkSync('nowhere', repo.at('.env.local'));
    expect(await (await createMasker(repo)).text(secret)).toBe('[MASKED]');
  });
});

test('only variables that are named like secrets are masked', async () => {
  const [secret, other] = [password(), password()];
  vi.stubEnv('SHOP_API_KEY', secret);
  vi.stubEnv('SHOP_BUILD', other);
  const masker = await createMasker({ root: folder() });
  expect(await masker.text(`${secret} ${other}`)).toBe(`[MASKED] ${other}`);
  expect(masker.summary()).toEqual(['value of $SHOP_API_KEY (1×)']);
});

test('masking twice changes nothing more', async () => {
  const once = await mask(`DB_PASSWORD=${password()} https://me:${password()}@example.test`);
  const masker = await createMasker({ root: folder() });
  expect([await masker.text(once), masker.summary()]).toEqual([once, []]);
});
