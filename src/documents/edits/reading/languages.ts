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

const kindOf = (name: string) => KINDS.find((names) => names.includes(name.toLowerCase()));
const kindOfFence = (info: string) => kindOf(info.split(/[\s:,{]/, 1)[0] ?? '');
const kindOfFile = (path: string) => kindOf(path.slice(path.lastIndexOf('.') + 1));

/** Whether a fence with this info string could be the text of this file. */
export function maySuit(info: string, path: string): boolean {
  const [fence, file] = [kindOfFence(info), kindOfFile(path)];
  return fence === undefined || file === undefined || fence === file;
}

export function isShellFence(info: string): boolean {
  return kindOfFence(info) === kindOf('sh');
}

export function isShellFile(path: string): boolean {
  return kindOfFile(path) === kindOf('sh');
}
