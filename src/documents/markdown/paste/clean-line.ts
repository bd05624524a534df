import { cutOut, type Line } from '../line.js';

/** Most lines hold only ASCII, the arrow of a check, and CJK letters, and need no cleaning. */
const MAY_NEED_CLEANING =
  /[^\t -~→ぁ-ヺ一-鿿가-힣]|:contentReference|\[(?:cite|oai|web:)|citeturn|utm_source=chatgpt|Copy/;
const ODD_SPACE = /[\u00a0\u2000-\u200a\u202f\u205f]/g;
/** remark would end a line at a lone CR, and a NUL would pass for code in a blanked text. */
const CONTROL = /[\r\0]/g;
const COLOUR_CODE = new RegExp(`${String.fromCharCode(0x1b)}\\[[\\d;]{0,40}m`, 'g');
const WIDE_SPACE_IN_MARKUP = /^[\s#*-]+/;
/** Joiners are spared between two non-ASCII characters, where they shape emoji and some scripts. */
const INVISIBLE = /[\u200b\u200e\u200f\u2060\ufeff\u00ad]|(?<![^ -~])[\u200c\u200d]|[\u200c\u200d](?![^ -~])/g;
const TYPOGRAPHIC_BULLET = /^(\s*)[•◦▪▫‣⁃●○■·–・](?=\s)/;
const UNSPACED_BULLET = /^(\s*)[◦・]/;

export const CITATIONS = [
  /:{1,2}contentReference\[[^\]]{0,80}\](?:\{[^}]{0,80}\})?/,
  /\[oai_?cit[^\]]{0,200}\](?:\([^)]{0,500}\))?/,
  /\[cite(?:_start|_end|: [\d, ]{1,80})\]/,
  /(?<![\w)])\[web:\d{1,3}\]/,
  /【[\d:]{1,20}†[^】]{0,200}】/,
  /\ue200[^\ue200\ue201]{0,200}\ue201/,
  /(?:file)?cite(?:turn\d{1,3}[a-z]{1,10}\d{1,3}){1,20}/,
  /\(\[[^\]]{1,100}\]\([^()\s]{1,500}utm_source=chatgpt\.com\)\)/,
];
const CODE_OR_CITATION = new RegExp(`\`[^\`]*\`| ?(?:${CITATIONS.map(({ source }) => source).join('|')})`, 'g');

const LANGUAGES = `bash sh shell zsh console terminal powershell cmd text txt plaintext markdown md diff json jsonc yaml yml
  toml ini xml html css scss sql js jsx javascript ts tsx typescript python py go rust java kotlin swift c cpp c++ csharp c#
  ruby php perl lua dart scala vue svelte dockerfile makefile graphql`;
const LANGUAGE_NAMES = new Set(LANGUAGES.split(/\s+/));
const COPY_BUTTON =
  /^([\w+#]{0,12}?) ?(copy code|copy ?edit|코드 복사|コードをコピー(?:する)?|复制代码|複製程式碼|複製代碼)$/i;
/** The same header, run into the first line of the code. */
const GLUED_BUTTON = /^[a-z+#]{1,12}Copy(?: code|Edit)(?=\S)/;
const MAX_HEADER_LENGTH = 24;
const CODE_FOOTER = /^Use code with caution\.?$/;
const SHORT_BUTTON =
  /^(?:copy|edit|download|content_copy|expand_less|下[载載]|복사|편집|コピー(?:する)?|編集する|复制|複製|编辑|編輯)$/i;

/** A line of prose without what the clipboard added: odd spaces, colour codes, typographic bullets and citation marks. */
export function cleanLine(line: Line): Line {
  const trimmed = line.text.trimEnd();
  if (!MAY_NEED_CLEANING.test(trimmed)) return trimmed === line.text ? line : { ...line, text: trimmed };
  const plain = cleanSpaces({ ...line, text: line.text.replace(CONTROL, ' ') });
  const spaced = cutOut(cutOut(plain, COLOUR_CODE), GLUED_BUTTON);
  const cut = cutOut(spaced, CODE_OR_CITATION, (match) => match.startsWith('`'));
  const text = cut.text.replace(WIDE_SPACE_IN_MARKUP, (markup) => markup.replaceAll('\u3000', ' ')).trimEnd();
  const hadBullet = TYPOGRAPHIC_BULLET.test(text);
  return { ...cut, hadBullet, text: text.replace(TYPOGRAPHIC_BULLET, '$1-').replace(UNSPACED_BULLET, '$1•') };
}

/** The line with plain spaces for no-break ones, and without zero-width characters. */
export function cleanSpaces(line: Line): Line {
  return cutOut({ ...line, text: line.text.replace(ODD_SPACE, ' ') }, INVISIBLE);
}

/** Whether a line is only the name of a language, as a chat shows it above a code block. */
export function isLanguageName(text: string): boolean {
  return LANGUAGE_NAMES.has(text.trim().toLowerCase());
}

/** How many lines from `index` on are a code block's header or footer, such as `python` and `Copy code`. */
export function countCodeHeader(lines: Line[], index: number): number {
  const textAt = (at: number) => lines[at]?.text.trim() ?? '';
  if (textAt(index).length > MAX_HEADER_LENGTH) return 0;
  if (CODE_FOOTER.test(textAt(index))) return 1;
  // AI Studio shows the name of an icon before the language.
  const name = textAt(index) === 'code' ? index + 1 : index;
  const start = isLanguageName(textAt(name)) ? name + (textAt(name + 1) === '' ? 2 : 1) : name;
  const isButton = (text: string) => COPY_BUTTON.test(text) || (start > index && SHORT_BUTTON.test(text));
  let end = start;
  while (isButton(textAt(end))) end += 1;
  return end > start ? end - index : 0;
}
