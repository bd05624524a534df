import { expect, test } from 'vitest';
import { findSecrets } from '../../../src/workspace/secrets/find-secrets.js';
import { redact } from '../../../src/workspace/secrets/secret-spans.js';

const mask = async (text) => redact(text, await findSecrets(text, [], new Map()));
const GENERATED = 'Lk41aaQ7zPw93x';

// `§` is where the secret stands. Those in WORDS are masked even when it is a plain word.
const WORDS = [
  '- name: DB_PASSWORD\n  value: §\n- name: PORT\n  value: eighty80',
  '- value: "§"\n  name: DB_PASSWORD\n- value: eighty80\n  name: PORT',
  '- name: DB_PASSWORD\r\n  # why\r\n  value: §\r\n',
  '- name: DB_PASSWORD\n  value: >-\n    §\n- name: PORT',
  ' - name: DB_PASSWORD\n   value: §\n   value: §\n',
  '[{"name":"DB_PASSWORD","value":"§"},{"name":"PORT","value":"eighty80"}]',
  '[{"value":"eighty80","name":"PORT"},{"value":"§","name":"DB_PASSWORD"}]',
  'password: >-\n  §\nuser: someone1',
  'db:\n  - api_token: |2 # why\n      §\n\n      §\n    host: example1',
  'password: !vault |\r\n  §\r\n',
  'curl -sS \\\n  -u deploy:§ "$URL"',
  'curl --user "deploy:§" x',
  "run(['curl', '-u', 'deploy:§'])",
  'mysql -uroot -p§ shop',
  "mysqldump -p'§' shop",
  'sshpass -p § ssh -p 222222 host',
  'docker login -u me -p § example.test',
  'redis-cli -a § ping',
  'openssl rsa -passin pass:§',
  'tool --db-password=§ run',
  "tool --password '§'",
  'Cookie: theme=dark; sessionid=§; lang=en',
  "define( 'DB_PASSWORD', '§' );",
  'os.getenv("DB_PASSWORD", "§")',
  '#define WIFI_PASSWORD "§"',
  'ENV DB_PASSWORD §',
  'postgres://$'.concat('{DB_USER:-app}:$', '{DB_PASSWORD:-§}@db/app'),
  'ENV API_TOKEN "§"',
  'ENV A=1 DB_PASSWORD=§',
  "CREATE USER app IDENTIFIED BY '§';",
  "ALTER ROLE app WITH PASSWORD '§';",
];
const OTHERS = [
  '{\n  "key": "apiKey",\n  "type": "secret",\n  "value": "§"\n}',
  '"{\\"name\\":\\"password\\",\\"value\\":\\"§\\"}"',
  '- name: STRIPE_KEY\n  value: §',
  '- ParameterKey: DbPassword\n  ParameterValue: §',
  '<add key="ApiKey" value="§" /><add key="Port" value="eighty80" />',
  '<property>\n  <name>db.password</name>\n  <value>§</value>\n</property>',
  '<property name="password">\n  <value>§</value>',
  'variable "db_password" {\n  type    = string\n  default = "§"\n}',
  'password:\n  §\n',
  'deploy --token § --region west1234',
  'args:\n  - --api-key\n  - §',
  '["--client-secret", "§"]',
  'keytool -storepass §',
  'Set-Cookie: id=§; Path=/v1/shop22; Max-Age=31536000',
  'curl -H "Cookie: a=§; b=§" x',
  "curl -b 'a=§'",
  "headers: { cookie: 'connect.sid=§' }",
  "define('AUTH_SALT', '§');",
  "headers.set('x-api-key', '§')",
];

test.each([...WORDS.map((form) => [form, 'quinces']), ...[...WORDS, ...OTHERS].map((form) => [form, GENERATED])])(
  'masks %j with %s',
  async (form, secret) => {
    expect(await mask(form.replaceAll('§', secret))).toBe(form.replaceAll('§', '[MASKED]'));
  },
);

test.each([
  '- name: DB_PASSWORD\n  valueFrom:\n    secretKeyRef:\n      name: db-secret\n      key: password\n- name: A\n  value: eighty80',
  '- name: DB_PASSWORD\n  value: "{{ .Values.password }}"',
  '- name: CACHE_KEY\n  value: builds-v2-linux',
  "{ name: 'API_TOKEN', value: result }",
  '<input name="password" value={form.password1} />',
  '<input name="password">\n<input value="Sign-in-2">',
  'forgot_password: >-\n  Enter the address of your\n  account.',
  'password:\n  type: string1\n',
  'if not token:\n    return1\n',
  'token: >-\n  $'.concat('{{ secrets.TOKEN }}'),
  'Give the --token option, or --password instead.',
  'tool --token "$TOKEN2" --api-key <key> --password PASSWORD',
  'docker build --secret id=npm2,src=.npmrc .',
  "parser.add_argument('--password', 'the password')",
  'docker run -u www-data:www-data -p 8080:8080 mysql',
  'curl -u "$USER:$PASSWORD" x && mkdir -p build1234',
  'mysql -p shop1234',
  'Cookie: theme=dark; lang=en-US',
  'cookie: `session=$'.concat('{id2}; Path=/`'),
  "t('password', 'Your password')",
  "pick('API_TOKEN', 'OTHER_NAME')",
  "define('CACHE_KEY', 'posts_v2_all');",
  '#define MAX_TOKEN 100000',
  'ENV API_TOKEN $API_TOKEN',
  'const apiKey = `shop_$'.concat('{randomBytes(32)}`;'),
  'let key = SecretKey::from_seed(&[7u8; 32]);',
  'secret = "env(APPLE_SECRET)"',
  'OPENAI_API_KEY=sk-ant-...',
])('leaves %j alone', async (text) => {
  expect(await mask(text)).toBe(text);
});

test.each(['name: password ', 'password: |\n ', ' -u a:bbbbbbb', 'cookie=a=', ' --token', "('token',", 'ENV ', '-eyJ'])(
  'text that repeats %j is scanned in good time',
  async (piece) => {
    const before = process.cpuUsage();
    await mask(piece.repeat(200_000 / piece.length));
    expect(process.cpuUsage(before).user / 1e6).toBeLessThan(3);
  },
);
