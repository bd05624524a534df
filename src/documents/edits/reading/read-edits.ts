import { isVerbatim } from '../../markdown/fence.js';
import type { Step } from '../../plan/schema.js';
import { type Edit, isStated } from '../edit.js';
import { readAppend } from '../forms/append.js';
import { BEGIN_PATCH, readBeginPatch } from '../forms/begin-patch.js';
import { readNewFile } from '../forms/new-file.js';
import { isOldAndNew, readOldAndNew } from '../forms/old-and-new.js';
import { isMarker, readSearchReplace } from '../forms/search-replace.js';
import { readExecute, readSentenceForm, refuseSentence } from '../forms/sentence-forms.js';
import { readUnifiedDiff } from '../forms/unified-diff.js';
import { readVerbatim } from '../forms/verbatim.js';
import { readWholeFile } from '../forms/whole-file.js';
import { tidyPath } from '../paths.js';
import { doesWork, findTouched, isCommands, isOutput } from './commands.js';
import { mayEndEarly, type ReadFence } from './early-end.js';
import { ENDS_EARLY, findFences } from './fences.js';
import { nameFiles } from './file-names.js';
import { readSnippet, type Snippet } from './lead-in.js';
import { type Paragraph, readParagraphs } from './sentences.js';
import { findTarget, guessTargets, type Surroundings } from './target.js';
import { isOnlyForm, qualifiesWhatFollows } from './wording.js';

/** Forms that show in the fence itself, and may name their own files. */
const MARKED_FORMS = [readVerbatim, readSearchReplace, readBeginPatch, readUnifiedDiff];
/** Forms that the words before the fence state. The first that knows the words reads the fence. */
const WORDED_FORMS = [readWholeFile, readAppend, readNewFile];

const UNFENCED =
  'A SEARCH/REPLACE block or a `*** Begin Patch` stands outside a code fence, so its spacing may be lost. Put it in a fence.';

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
  const read = readFences(snippets, step);
  for (const [index, { first, fence, edits }] of read.entries()) {
    const isUnderstood = edits.some(({ kind }) => kind !== 'unplaced');
    readProse(reading, first.lead, first.paragraphs, isUnderstood);
    const flaw = first.flaw ?? fence.flaw ?? (mayEndEarly({ fence, edits }, read[index + 1]) ? ENDS_EARLY : undefined);
    reading.edits.push(...(flaw ? refuseAll(edits, flaw, first.source) : edits));
    if (flaw) return { ...reading, isGarbled: true };
  }
  readProse(reading, rest, readParagraphs(rest, nameFile), false);
  // Beside a command, or code for the executor, such a sentence may only say what that does.
  if (reading.edits.some(({ kind }) => kind === 'execute' || kind === 'unplaced')) return reading;
  const refused = reading.sentences.flatMap((sentence) => refuseSentence(sentence, step.files ?? []));
  return { ...reading, edits: [...reading.edits, ...refused] };
}

/** An old and a new fence make one entry, whose `first` is the old one. */
function readFences(snippets: Snippet[], step: Step): (ReadFence & { first: Snippet })[] {
  const named = new Set(snippets.flatMap((snippet) => snippet.named.map(({ path }) => path)));
  const around: Surroundings = { step, named, previous: undefined };
  const read: (ReadFence & { first: Snippet })[] = [];
  for (const [index, snippet] of snippets.entries()) {
    if (snippet === read.at(-1)?.fence) continue;
    const next = snippets[index + 1];
    const target = findTarget(snippet, around);
    const marked = MARKED_FORMS.map((form) => form(snippet, target)).find(Boolean);
    const fresh = !marked && next && isOldAndNew(snippet, next) ? next : undefined;
    const edits = marked ?? readWorded(snippet, fresh, target) ?? leaveToExecutor(snippet, fresh, around);
    const last = edits.at(-1);
    if (last) around.previous = 'path' in last ? last.path : target;
    const fence = fresh ?? snippet;
    read.push({
      first: snippet,
      fence,
      edits: isVerbatim(fence) ? edits.map((edit) => asVerbatim(edit, fence)) : edits,
    });
  }
  return read;
}

function asVerbatim(edit: Edit, { info }: Snippet): Edit {
  return 'lines' in edit ? { ...edit, isVerbatim: true, isCrlf: info.endsWith(' crlf') } : edit;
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
  const known = edits.findLast(isStated);
  return [known ? { kind: 'refused', path: known.path, message, block } : { kind: 'unplaced', paths: [], block }];
}

function readProse(reading: Reading, prose: string, paragraphs: Paragraph[], leadsToEdit: boolean): void {
  if (prose.split('\n').some((line) => isMarker(line) || line.trim() === BEGIN_PATCH)) {
    reading.edits.push({ kind: 'refused', path: '', message: UNFENCED, block: prose.trim() });
    reading.isGarbled = true;
    return;
  }
  const last = paragraphs.at(-1)?.sentences.at(-1);
  let isQualified = false;
  for (const paragraph of paragraphs) {
    for (const sentence of paragraph.sentences) {
      const edits = isQualified ? undefined : (readExecute(sentence, paragraph) ?? readSentenceForm(sentence));
      isQualified ||= qualifiesWhatFollows(sentence);
      const isLeadIn = leadsToEdit && sentence === last && sentence.asides.length === 0 && isOnlyForm(sentence);
      if (edits) reading.edits.push(...edits);
      else if (!isLeadIn) reading.sentences.push(sentence.text);
    }
  }
}
