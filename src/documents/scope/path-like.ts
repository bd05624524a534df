/** Only a known ending tells a file (`setup.py`) from a member (`process.env`, `console.log`). */
const EXTENSIONS =
  `bash bat c cc cfg cjs cmake conf cpp cs csproj css csv cts dart db ex exs gemspec go gql gradle graphql
  h hpp hs html ini ipynb java jpg js json jsonc jsx kt kts less lock lockb lua md mdx mjs mod mts nix patch pdf pem php
  plist png prisma properties proto ps1 py rb rs rst scala scss sh sln snap sql sqlite sum svelte svg swift tf toml ts tsv
  tsx txt vue xml yaml yml zig`.split(/\s+/);

const USUAL_FOLDERS = `app apps assets bin build cmd config crates db dist doc docs examples fixtures internal lib
  migrations node_modules packages pkg public scripts spec src templates test tests vendor`.split(/\s+/);

const FILE_WITHOUT_EXTENSION = /^(?:[A-Z][a-z]+file|LICEN[CS]E|NOTICE|CODEOWNERS|CHANGELOG|README|\.[a-z][\w.-]*)$/;
const PRODUCT_NAME = /^(?:Node|Next|Nuxt|Nest|Vue|React|Express|Three|Chart|Moment|D3)\.js$/;
/** An absolute path or route, a package scope, an option, an address, a line number, a call or an expression. */
const NO_RELATIVE_PATH = /^[/@~$-]|^\.\.|[:=<>|"']|\w\(/;
const EXTGLOB = /[@?+*!]\([^()\s]+\)/g;
const KIND_OF_FILE = /^(?:\.(?:d|test|spec|min|pb|gen|generated|stories))?\.([a-z\d]+)$/;
const EXTENSION = /\.([a-z\d]+)$/i;

/**
 * Whether a word of a sentence names a file, a folder or a glob. Backticks are evidence:
 * `protocol/wire` is a path, while and/or is not.
 */
export function isPathLike(written: string, inBackticks: boolean): boolean {
  const word = written.replace(EXTGLOB, '*');
  if (NO_RELATIVE_PATH.test(word) || PRODUCT_NAME.test(word)) return false;
  const [top = '', ...below] = word.split('/');
  const name = below.at(-1) ?? top;
  const hasExtension = EXTENSIONS.includes(EXTENSION.exec(name)?.[1]?.toLowerCase() ?? '');
  // `python setup.py` is a command, and `docs/user guide.md` is a file.
  if (top.includes(' ') || word.includes(' -')) return false;
  if (word.includes(' ')) return hasExtension || name === '';
  if (hasExtension || FILE_WITHOUT_EXTENSION.test(name) || name.startsWith('*.')) return true;
  if (below.length === 0) return inBackticks && USUAL_FOLDERS.includes(top);
  return inBackticks || name === '' || name.includes('*') || top.startsWith('.') || USUAL_FOLDERS.includes(top);
}

/** `.py` and `.test.ts` name a kind of file, where `.env` and `.eslintrc.json` name one file. */
export function isExtension(word: string): boolean {
  const ending = KIND_OF_FILE.exec(word)?.[1];
  return ending !== undefined && EXTENSIONS.includes(ending);
}
