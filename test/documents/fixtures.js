import fs from 'node:fs';

/** A file of the project, by its path from the root. */
export const projectFile = (name) => fs.readFileSync(new URL(`../../${name}`, import.meta.url), 'utf8');

export const fixture = (name) => projectFile(`fixtures/reviews/${name}.md`);

/** Each diagnostic as `line:column severity ruleId`. */
export const problems = ({ diagnostics }) =>
  diagnostics.map(({ line, column, severity, ruleId }) => `${line}:${column} ${severity} ${ruleId}`);

/** The text of a rendered page after a select-all: no heading marks, bullets, bold, backticks or fences. */
export function selectAll(markdown) {
  let inCode = false;
  const lines = markdown.split('\n').flatMap((line) => {
    if (line.startsWith('```')) {
      inCode = !inCode;
      return inCode ? [line.slice(3), 'Copy code'] : [];
    }
    if (inCode) return [line];
    if (line === '' || line.startsWith('|-')) return [];
    if (line.startsWith('|')) return [line.slice(2, -2).replaceAll(' | ', '\t').replaceAll('`', '')];
    return [line.replace(/^\s*(?:#+|-|\d+\.) /, '').replace(/\*\*|`/g, '')];
  });
  return lines.join('\n');
}

const outsideCode = (change) => (text) =>
  text
    .split(/(^```[\s\S]*?^```$)/m)
    .map((part, index) => (index % 2 ? part : change(part)))
    .join('');

/** Ways in which a chat changes a document without changing what it says. */
export const PASTES = {
  'CRLF and a BOM': (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`,
  'a preamble and a sign-off': (text) => `Sure! Here it is.\n\n${text}\nLet me know if you need anything else!\n`,
  'a four-backtick fence': (text) => `\`\`\`\`markdown\n${text}\`\`\`\`\n`,
  'a badly nested fence': (text) => `\`\`\`markdown\n${text}\`\`\`\n`,
  'a fence between chat': (text) => `Here it is:\n\n\`\`\`\`markdown\n${text}\`\`\`\`\n\nAnything else?\n`,
  'terminal indentation': (text) => text.replace(/^(?=.)/gm, '    '),
  'front matter': (text) => `---\ntitle: Review\n---\n${text}`,
  'bold lines for headings': outsideCode((text) => text.replace(/^#+ (.*)/gm, '**$1**')),
  'deeper, upper-case headings': outsideCode((text) => text.replace(/^## .*/gm, (line) => `#${line.toUpperCase()}`)),
  'typographic bullets': outsideCode((text) => text.replace(/^( *)- /gm, '$1• ')),
  'ASCII arrows': outsideCode((text) => text.replaceAll('→', '->')),
  'no-break and zero-width spaces': outsideCode((text) => text.replace(/^(#+) /gm, '$1\u00a0\u200b')),
  'full-width colons': outsideCode((text) => text.replace(/(Step \d|acceptance|Verdict|Evidence|Fix): /g, '$1：')),
  'citation debris': outsideCode((text) => text.replace(/\.$/gm, '. :contentReference[oaicite:0]{index=0}')),
};
