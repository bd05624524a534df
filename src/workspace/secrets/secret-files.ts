import { fromBytes, type SecretSpan, spanAtEnd } from './secret-spans.js';

/** A value in a file of secrets. `name` is empty when the line gives it none. */
interface Entry extends SecretSpan {
  name: string;
}

/** A line, less the white space around it. */
const LINE = /[^\t\n\r ](?:[^\r\n]*[^\t\n\r ])?/g;
/** A key's marker, a section heading, a bracket, or a name with no value. */
const STRUCTURE =
  /^(?:-----[A-Z\d ]+-----|\[[\w .-]*\]|[{}[\],#-]+|(?:export )?(?:[A-Z][A-Z\d_]*|[a-z_.-]+) ?[=:]|"\w+": ?[{[])$/;
/** Up to the value in `NAME=`, `export NAME=`, `# NAME=`, `name: ` and `"name":`. A byte order mark may come first. */
const NAME_PART =
  /^(?:\xEF\xBB\xBF)?(?:[#;-] ?)?(?:export )?["']?(?<name>[\w.@/:-]{1,200}?)["']?[ \t]*(?:=|:(?=[\t "]))[ \t]*(?==*[^=])/;
const NO_NAME_PART = /^/;
const NETRC_NAME_PART = /^.{0,400}?\b(?<name>password)[ \t]+/;
const PGPASS_NAME_PART = /^(?:[^:]*:){4}/;

/** The files whose content is secret, and the part of each of their lines that may be read. */
const SECRET_FILES: { path: RegExp; namePart: RegExp; name?: string }[] = [
  { path: /(?:^|\/)(?:\.env(?:[._-][^/]*|rc)?|[^/]+\.env|\.dev\.vars|\.flaskenv)$/i, namePart: NAME_PART },
  {
    path: /(?:^|\/)(?:\.npmrc|\.pypirc|\.s3cfg|\.my\.cnf|\.docker\/config\.json|[^/]+\.tfvars)$/i,
    namePart: NAME_PART,
  },
  { path: /(?:^|\/)\.?(?:credentials|secrets)(?:\.(?:json|ya?ml|toml|ini|properties))?$/i, namePart: NAME_PART },
  { path: /(?:^|\/)(?:service[_-]?account|client_secret)[^/]*\.json$/i, namePart: NAME_PART },
  { path: /(?:^|\/)[._]netrc$/, namePart: NETRC_NAME_PART },
  { path: /(?:^|\/)\.pgpass$/, namePart: PGPASS_NAME_PART, name: 'password' },
  { path: /(?:^|\/)(?:\.git-credentials|\.htpasswd|\.vault-token)$/, namePart: NO_NAME_PART },
  { path: /(?:^|\/)(?:id_(?:rsa|dsa|ecdsa|ed25519)[\w-]*|[^/]+\.(?:key|pem|p8|ppk))$/i, namePart: NO_NAME_PART },
];

const EXAMPLE =
  /[._-](?:example|sample|template|tmpl|dist|defaults|schema)(?:\.[^/]*)?$|(?:^|\/)(?:example|sample|template)\.env$/i;
const PUBLIC_KEY = /(?:cert|chain|bundle|pub|public)\.(?:pem|key)$/i;
/** `.env.d.ts`, a workflow named `secrets.yml`, or the translations of a page about credentials. */
const SOURCE = /\.(?:[cm]?[jt]s|md)$|(?:^|\/)(?:workflows|locales|i18n)\/(?!.*\.env)/i;

export function isSecretFile(path: string): boolean {
  return formatOf(path) !== undefined;
}

/** Every value in text from the file at `path`, if that is a file of secrets. A line that is not understood is all value. */
export function findEntries(text: string, path: string): Entry[] {
  const format = formatOf(path);
  if (!format) return [];
  const label = labelOf(path);
  return [...text.matchAll(LINE)]
    .filter(([line]) => !STRUCTURE.test(line))
    .map((match) => {
      const namePart = format.namePart.exec(match[0]);
      const value = match[0].slice(namePart?.[0].length);
      return { ...spanAtEnd(match, value, label), name: namePart?.groups?.name ?? format.name ?? '' };
    })
    .filter(({ start, end }) => start < end);
}

export function labelOf(path: string): string {
  return `value from ${fromBytes(path)}`;
}

function formatOf(path: string) {
  const format = SECRET_FILES.find((candidate) => candidate.path.test(path));
  return format && ![EXAMPLE, PUBLIC_KEY, SOURCE].some((exception) => exception.test(path)) ? format : undefined;
}
