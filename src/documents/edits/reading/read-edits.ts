import type { Step } from '../../plan/schema.js';
import type { Edit } from '../edit.js';
import { readAppend } from '../forms/append.js';
import { readNewFile } from '../forms/new-file.js';
import { isOldAndNew, readOldAndNew } from '../forms/old-and-new.js';
import { isMarker, readSearchReplace } from '../forms/search-replace.js';
import { readSentenceForm } from '../forms/sentence-forms.js';
import { readUnifiedDiff } from '../forms/unified-diff.js';
import { readWholeFile } from '../forms/whole-file.js';
import { tidyPath } from '../paths.js';
import { doesWork, findTouched, isCommands, isOutput } from './commands.js';
import { findFences } from './fences.js';
import { nameFiles } from './file-names.js';
import { readSnippet, type Snippet } from './lead-in.js';
import { type Paragraph, readParagraphs } from './sentences.js';
import { findTarget, guessTargets, type Surroundings } from './target.js';
import { isOnlyForm, qualifiesWhatFollows } from './wording.js';

/** Forms that show in the fence itself, and may name their own files. */
const MARKED_FORMS = [readSearchReplace, readUnifiedDiff];
/** Forms that the words before the fence state. The first that knows the words reads the fence. */
const WORDED_FORMS = [readWholeFile, readAppend, readNewFile];

const UNFENCED = 'A SEARCH/REPLACE block stands outside a code fence, so its spacing may be lost. Put it in a fence.';

export interface Reading {
  edits: Edit[];
  /** The prose that is no edit, and no mere lead-in of one. */
  sentences: string[];
  /** It is not known where some code begins or ends, so no file is sure to have got all of its own. */
  isGarbled: boolean;
}

/** What a step's Change asks for, in order. */
export function readEdits(step: Step, exists: (path: string) => boolean): Reading {
  const nameFile = nameFiles(step.files ?? [], exists);
  const { fences, rest } = findFences(step.change);
  const snippets = fences.map((fence) => readSnippet(fence, nameFile));
  const reading: Reading = { edits: [], sentences: [], isGarbled: false };
  const named = new Set(snippets.flatMap((snippet) => snippet.named.map(({ path }) => path)));
  const around: Surroundings = { step, named, previous: undefined };
  let taken: Snippet | undefined;
  for (const [index, snippet] of snippets.entries()) {
    if (snippet === taken) continue;
    const next = snippets[index + 1];
    const target = findTarget(snippet, around);
    const marked = MARKED_FORMS.map((read) => read(snippet, target)).find(Boolean);
    const fresh = !marked && next && isOldAndNew(snippet, next) ? next : undefined;
    const edits = marked ?? readWorded(snippet, fresh, target) ?? leaveToExecutor(snippet, fresh, around);
    const isUnderstood = edits.some(({ kind }) => kind !== 'unplaced');
    readProse(reading, snippet.lead, snippet.paragraphs, isUnderstood);
    const flaw = snippet.flaw ?? fresh?.flaw;
    reading.edits.push(...(flaw ? refuseAll(edits, flaw, snippet.source) : edits));
    if (flaw) return { ...reading, isGarbled: true };
    const last = edits.at(-1);
    if (last) around.previous = last.kind === 'unplaced' ? target : last.path;
    taken = fresh;
  }
  readProse(reading, rest, readParagraphs(rest, nameFile), false);
  return reading;
}

function readWorded(snippet: Snippet, fresh: Snippet | undefined, target: string | undefined): Edit[] | undefined {
  if (target === undefined) return undefined;
  if (fresh) return [readOldAndNew(snippet, fresh, target)];
  if (isOutput(snippet) || isCommands(snippet)) return undefined;
  const edit = WORDED_FORMS.map((read) => read(snippet, target)).find(Boolean);
  return edit && [edit];
}

function leaveToExecutor(snippet: Snippet, fresh: Snippet | undefined, around: Surroundings): Edit[] {
  const { step } = around;
  const block = fresh ? [snippet.source, fresh.lead, fresh.source].join('\n') : snippet.source;
  if (fresh || !(isOutput(snippet) || isCommands(snippet)))
    return [{ kind: 'unplaced', block, paths: guessTargets(snippet, around) }];
  if (isOutput(snippet) || !doesWork(snippet.lines, step.verify)) return [];
  return [{ kind: 'unplaced', block, paths: findTouched(snippet, (step.files ?? []).map(tidyPath)) }];
}

function refuseAll(edits: Edit[], message: string, block: string): Edit[] {
  const known = edits.findLast((edit) => edit.kind !== 'unplaced');
  return [known ? { kind: 'refused', path: known.path, message, block } : { kind: 'unplaced', paths: [], block }];
}

function readProse(reading: Reading, prose: string, paragraphs: Paragraph[], leadsToEdit: boolean): void {
  if (prose.split('\n').some(isMarker)) {
    reading.edits.push({ kind: 'refused', path: '', message: UNFENCED, block: prose.trim() });
    reading.isGarbled = true;
    return;
  }
  const sentences = paragraphs.flatMap((paragraph) => paragraph.sentences);
  let isQualified = false;
  for (const sentence of sentences) {
    const edits = isQualified ? undefined : readSentenceForm(sentence);
    isQualified ||= qualifiesWhatFollows(sentence);
    const isLeadIn =
      leadsToEdit && sentence === sentences.at(-1) && sentence.asides.length === 0 && isOnlyForm(sentence);
    if (edits) reading.edits.push(...edits);
    else if (!isLeadIn) reading.sentences.push(sentence.text);
  }
}
