/** Each row holds the names that fences and file endings give to one kind of code. */
const KINDS = [
  'js jsx mjs cjs ts tsx mts cts javascript typescript',
  'py pyi python',
  'rs rust',
  'go golang',
  'cs csharp',
  'kt kts kotlin',
  'java',
  'rb ruby',
  'c h cc cpp hpp',
  'css scss less',
  'json jsonc json5',
  'yml yaml',
  'toml',
  'sql',
  'md mdx markdown',
  'sh bash zsh shell console shell-session powershell pwsh ps1 cmd bat fish',
].map((row) => row.split(' '));

/** As far as it matters for what a file may rightly hold. */
export type FileType = 'source' | 'document' | 'markup' | 'patch';

const DOCUMENT =
  /\.(?:md|mdx|mdc|markdown|qmd|rmd|rst|txt|adoc|prompt|cursorrules|j2|jinja2?)$|(?:^|\/)(?:readme|licen[cs]e|changes|changelog|news|notice)$/i;
const MARKUP = /\.(?:xml|x?html?|svg|xsl|xsd|rss|plist|xaml|axaml|csproj|qrc|vue|svelte)$/i;
const PATCH = /\.(?:diff|patch)$/;

const kindOf = (name: string) => KINDS.find((names) => names.includes(name.toLowerCase()));
const kindOfFence = (info: string) => kindOf(info.split(/[\s:,{]/, 1)[0] ?? '');
const kindOfFile = (path: string) => kindOf(path.slice(path.lastIndexOf('.') + 1));

/** Whether a fence with this info string could be the text of this file. */
export function maySuit(info: string, path: string): boolean {
  const [fence, file] = [kindOfFence(info), kindOfFile(path)];
  return fence === undefined || file === undefined || fence === file;
}

export function typeOfFile(path: string): FileType {
  if (DOCUMENT.test(path)) return 'document';
  if (MARKUP.test(path)) return 'markup';
  return PATCH.test(path) ? 'patch' : 'source';
}

/** Whether the file is in a known language that is no markup. */
export function isProgram(path: string): boolean {
  return typeOfFile(path) === 'source' && kindOfFile(path) !== undefined;
}

export function isJavaScript(path: string): boolean {
  return kindOfFile(path) === kindOf('js');
}

export function isShellFence(info: string): boolean {
  return kindOfFence(info) === kindOf('sh');
}

export function isShellFile(path: string): boolean {
  return kindOfFile(path) === kindOf('sh');
}
