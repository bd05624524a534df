import { hasOption, operandsOf } from '../../../checks/shell/invocation.js';
import type { Call, Hit, Subject } from '../rule.js';

const GREPS = ['grep', 'egrep', 'fgrep'];
const ROOT = ['.', './'];
const VALUED_OPTIONS = ['-A', '-B', '-C', '-m', '--include', '--exclude', '--exclude-dir'];
const EXCLUDES_STATE = /ai-review|--exclude-dir[= ]['"]?\.\??\*/;
const INCLUDE = /--include[= ]\S+/g;
const STATE_FILE_NAME = /md|log|patch|jsonl/;

/** `.ai-review/` holds the plan, and so the very words that its checks search for. */
export function findRecursiveGreps({ checks }: Subject): Hit[] {
  return checks.flatMap(({ command, calls, at }) => {
    const leavesRoot = calls.findIndex(({ program }) => program === 'cd' || program === 'pushd');
    const grep = calls.slice(0, leavesRoot < 0 ? undefined : leavesRoot).find(searchesState);
    if (!grep || EXCLUDES_STATE.test(command ?? '')) return [];
    return {
      at: [...at, 'command'],
      needle: grep.text,
      message: 'This grep also searches .ai-review/, where it finds its own pattern in the stored plan.',
      hint: 'Name the folders (`grep -r word src test`), or use `git grep --untracked word`.',
    };
  });
}

function searchesState({ program, args }: Call): boolean {
  if (!GREPS.includes(program) || !hasOption(args, '-r', '-R', '--recursive')) return false;
  const includes = args.join(' ').match(INCLUDE);
  if (includes && !includes.some((include) => STATE_FILE_NAME.test(include))) return false;
  const [, ...places] = operandsOf(args.filter((_, index) => !VALUED_OPTIONS.includes(args[index - 1] ?? '')));
  return places.length === 0 || places.some((place) => ROOT.includes(place));
}
