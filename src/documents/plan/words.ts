import type { PlanWord, PlanWords } from '../../text/languages/entries/plan.js';
import { PLAN_LANGUAGES } from '../../text/languages/index.js';
import { createVocabulary } from '../markdown/vocabulary.js';
import { words } from '../parts/words.js';

export type SectionName = PlanWord<'sections'>;
export type LabelName = PlanWord<'labels'>;
type PhraseName = PlanWord<'phrases'>;

/** Chinese, Japanese and Korean run on from a word, so only the scripts before them in Unicode have word edges. */
const FIRST_UNSPACED = /[\u1100-\uffff](?<!…|’)/;
const LETTER = '[a-z\\dß-öø-ÿœа-яё]';
const SPECIAL = /[.*+?^$[\]\\|{}]/g;
const ALTERNATIVES = /[^\s():?…]+(?:\/[^\s():?…]+)+/g;
const PHRASES = gather(({ phrases }) => phrases);
const STEP_FORMS = gather(({ steps }) => steps);

/** The source of a regular expression for any of these phrases, in any language. Use it with the flag `i`. */
export function phrase(...names: PhraseName[]): string {
  const all = names.flatMap((name) => PHRASES[name] ?? []).sort((a, b) => b.length - a.length);
  const spaced = all.filter((text) => !FIRST_UNSPACED.test(text));
  const unspaced = all.filter((text) => FIRST_UNSPACED.test(text));
  const edged = spaced.length > 0 ? [`(?<!${LETTER})(?:${compile(spaced)})(?!${LETTER})`] : [];
  return `(?:${[...edged, ...(unspaced.length > 0 ? [compile(unspaced)] : [])].join('|')})`;
}

/** A regular expression that ignores case. As a template, it keeps its backslashes. */
export function pattern(source: TemplateStringsArray, ...parts: string[]): RegExp {
  return new RegExp(String.raw(source, ...parts), 'i');
}

/** The source of a regular expression for the ways to number a step, a task or a phase. */
export function stepForms(word: PlanWord<'steps'>, number: string): string {
  // Most forms end in the number. They share one copy of it, which is slow to compile.
  const all = STEP_FORMS[word] ?? [];
  const leads = all.filter((form) => form.endsWith('#')).map((form) => form.slice(0, -1));
  const others = all.filter((form) => !form.endsWith('#')).map((form) => compile([form.replace('#', '%')]));
  const forms = [`(?:${leads.map((lead) => compile([lead])).join('|')})%`, ...others];
  return forms.join('|').replaceAll(' ', ' ?').replaceAll('%', number);
}

function compile(phrases: string[]): string {
  return phrases
    .map((text) => text.replace(SPECIAL, '\\$&'))
    .join(' | ')
    .replaceAll('(', '(?:')
    .replaceAll(')', ')?')
    .replace(ALTERNATIVES, (choice) => `(?:${choice.replaceAll('/', '|')})`)
    .replaceAll(' | ', '|')
    .replaceAll('#', '\\d+')
    .replaceAll('_', '[\\w-]+')
    .replaceAll('…', '[^.。;`]{0,30}')
    .replaceAll('@', '(?:`[^`\\s]+`|[\\w.-]+/[\\w./-]*)');
}

function gather<Name extends string>(pick: (language: PlanWords) => Partial<Record<Name, string>>) {
  const table: Partial<Record<Name, string[]>> = {};
  for (const entries of PLAN_LANGUAGES.map(pick)) {
    for (const name in entries) table[name] = [...(table[name] ?? []), ...words(entries[name] ?? '').filter(Boolean)];
  }
  return table;
}

const IDLE_ENDING = new RegExp(`(?:${compile(PHRASES.idleEnding ?? [])})$`);

export const sectionOf = createVocabulary(
  gather(({ sections }) => sections),
  IDLE_ENDING,
);
export const labelOf = createVocabulary(
  gather(({ labels }) => labels),
  IDLE_ENDING,
);
export const wordOf = createVocabulary(gather(({ values }) => values));
