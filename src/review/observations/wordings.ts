import { codeSpan } from '../../documents/markdown/write.js';
import type { EventOf } from '../../run/events.js';
import { STANDING } from '../../run/notices/standing.js';
import {
  countOf,
  type DataOf,
  type Paths,
  type ValueOf,
  type WordingsOf,
  wordWith,
} from '../../run/notices/wordings.js';
import { listPaths } from '../../text/paths/list-paths.js';
import { printableLine } from '../../text/printable.js';
import type { LeftOutReason } from '../../workspace/secrets/patches/mask-patch.js';
import { MAX_PATCH_MEGABYTES } from '../../workspace/secrets/patches/patch-sections.js';
import type { FileCounts } from '../../workspace/snapshots/diff.js';
import { PROOF_WORDINGS } from '../proof/wordings.js';

type Head = EventOf<'round-started'>['head'];
/** Worded by the module that finds it, around an excerpt of a patch. */
type Described = { description: string };

const listing = (lead: string) => (data: Paths) => `${lead}: ${show(data)}`;
const show = ({ paths }: Paths) => listPaths(paths, codeSpan);
const showHead = ({ commit, branch }: Head) =>
  `${commit?.slice(0, 10) ?? 'no commit'} (${branch === null ? 'detached' : codeSpan(branch)})`;
const showCounts = (files: FileCounts[]) => {
  const counts = new Map(
    files.map(({ path, added, removed }) => [printableLine(path), added === null ? 'binary' : `+${added} -${removed}`]),
  );
  return listPaths(
    files.map(({ path }) => path),
    (path) => `${codeSpan(path)} (${counts.get(path)})`,
  );
};

const LEFT_OUT: Record<LeftOutReason, string> = {
  skipped: 'generated files',
  outside: 'files outside the folder that the MCP server was given',
  ignored: 'files that git ignored before the work, which a commit would now include',
  'too-large': `files over ${MAX_PATCH_MEGABYTES} MB, which are not searched for secrets`,
};

const TABLE = {
  ...STANDING,
  'no-plan': ({ revision, commit }: { revision: string; commit: string }) =>
    `This work had no plan, so judge it by its goal. The Diff starts at ${commit.slice(0, 10)}, the merge base with ${codeSpan(printableLine(revision))}, and holds uncommitted changes too.`,
  'nothing-changed': () => 'No file changed.',
  'changed-in-other-step': listing('Changed during a step that does not list it'),
  'planned-unchanged': (data: Paths & { step: number }) =>
    `Planned, but not changed, in Step ${data.step}: ${show(data)}`,
  'generated-changed': listing('Generated files that changed'),
  'written-by-check': listing('Written by a check'),
  'changed-after-diff': listing('Changed by the checks after the Diff was taken'),
  'own-work-gone': listing("The person's uncommitted work in these files is gone (`planrelay undo --all` restores it)"),
  'own-work-edited': listing('This work edited files that already had uncommitted changes'),
  adopted: listing(
    'Adopted by the person as their own edits. The Diff leaves them out, unless the executor changed the same file',
  ),

  'git-brought-in': (data: Paths & { commits: number }) =>
    `A pull, merge or rebase brought in ${countOf(data.commits, 'commit')}, whose changes the Diff leaves out: ${show(data)}`,
  'git-mixed-in': listing('What git brought in could not be separated from this work, so the Diff may hold both'),
  'head-moved': ({ from, to, commits }: { from: Head; to: Head; commits: number }) =>
    `HEAD moved during the run, from ${showHead(from)} to ${showHead(to)}. The Diff still holds ${commits > 0 ? 'all else' : 'all'} that changed since the plan was loaded.`,

  'step-partly-applied': (data: Paths & { step: number }) =>
    `Step ${data.step}: planrelay applied its code to ${show(data)}. The rest was left to the executor.`,
  'command-executed': ({
    step,
    command,
    exitCode,
  }: {
    step: number | null;
    command: string;
    exitCode: number | null;
  }) =>
    `Step ${step} executed ${codeSpan(printableLine(command))}, which ${exitCode === null ? 'did not end by itself' : `exited with ${exitCode}`}.`,
  'step-applied': ({ step, sentences }: { step: number; sentences: string[] }) => {
    const quoted = sentences.map((sentence) => `\n> ${printableLine(sentence)}`).join('');
    return `Step ${step} was applied by planrelay.${quoted && ` Only its code was applied, and not this text:\n${quoted}`}`;
  },

  ...PROOF_WORDINGS,

  'diff-of-all-rounds': (data: Paths & { rounds: number }) =>
    `The Diff holds all ${data.rounds} rounds together. The rest is of this round, which changed ${show(data) || 'no file'}.`,
  'binary-files': ({ paths }: Paths) =>
    `Binary files are named, not embedded, so the patch does not apply as it is: ${listPaths(paths)}`,
  'left-out-of-diff': ({ reason, files }: { reason: LeftOutReason; files: FileCounts[] }) =>
    `The Diff leaves out ${LEFT_OUT[reason]}: ${showCounts(files)}`,
  'patch-masked': () => 'Secrets in the patch are masked, so it does not apply byte for byte.',
  'more-files': ({ count }: { count: number }) => `The patch holds ${count} more files than the Diff section counts.`,
  'control-characters': () =>
    'Control characters in the patch are shown as symbols (␛), so it does not apply byte for byte.',
  'secrets-masked': ({ labels }: { labels: string[] }) => printableLine(`Masked as secret: ${labels.join('; ')}`),

  'later-edit': ({ description }: Described) => description,
  moved: ({ description }: Described) => description,
  'not-in-snapshots': ({ description }: Described) => description,
  'noted-during-run': ({ description }: Described) => description,
};
type Data = DataOf<typeof TABLE>;
const WORDINGS: WordingsOf<Data> = TABLE;

/** What the reviewer should know and the executor may not have said. */
export type Observation = ValueOf<Data>;

/** An observation as it is shown, with secrets masked. Later versions may add kinds. */
export interface WordedObservation {
  kind: Observation['kind'];
  text: string;
  /** The files that it is about, from the repository root. */
  paths?: string[];
}

export function wordObservation(observation: Observation): WordedObservation {
  const text = wordWith(WORDINGS, observation);
  return { kind: observation.kind, text, ...('paths' in observation && { paths: observation.paths }) };
}
