import { isBlank } from '../placing/text-file.js';

/** A new line that is no code, and stands where old code is gone. Whatever its words, it may stand for that code. */
interface CommentForCode {
  core: string;
  /** No new code has come in the place of the old. */
  isAlone: boolean;
}

/** The old and the new lines between two lines that both texts have once, without the space around them. */
interface Stretch {
  old: string[];
  fresh: string[];
}

const FEWEST_LOST = 2;
const WORD = /[\p{L}\p{N}]/u;

/** `isRemark` tells a line that is no code. */
export function findCommentsForCode(
  oldTexts: string[],
  freshTexts: string[],
  isRemark: (core: string) => boolean,
): CommentForCode[] {
  const [old = [], fresh = []] = [oldTexts, freshTexts].map((texts) => texts.map((text) => text.trim()));
  const [known, kept] = [new Set(old), new Set(fresh)];
  const isCode = (core: string) => WORD.test(core) && !isRemark(core);
  const isNewCode = (core: string) => !known.has(core) && isCode(core);
  return splitAtAnchors(old, fresh).flatMap((stretch) => {
    const remarks = listLooseRemarks(stretch.fresh, (core) => !known.has(core) && isRemark(core), isNewCode);
    if (remarks.length === 0) return [];
    // Code that is commented out has not gone missing.
    const commented = new Set(stretch.fresh.map((core) => core.replace(/^\S+\s*/, '')));
    const lost = stretch.old.filter((core) => isCode(core) && !kept.has(core) && !commented.has(core));
    if (lost.length < FEWEST_LOST) return [];
    const isAlone = !stretch.fresh.some(isNewCode);
    return remarks.map((core) => ({ core, isAlone }));
  });
}

/** A comment right above new code is about that code. */
function listLooseRemarks(
  cores: string[],
  isNewRemark: (core: string) => boolean,
  isNewCode: (core: string) => boolean,
): string[] {
  let headsNewCode = false;
  return cores.toReversed().filter((core) => {
    if (isNewRemark(core)) return !headsNewCode;
    headsNewCode = isNewCode(core);
    return false;
  });
}

function splitAtAnchors(old: string[], fresh: string[]): Stretch[] {
  const inOld = placesOfUnique(old);
  const stretches: Stretch[] = [];
  let [oldFrom, freshFrom] = [0, 0];
  for (const [core, freshAt] of placesOfUnique(fresh)) {
    const oldAt = inOld.get(core) ?? -1;
    if (oldAt < oldFrom) continue;
    stretches.push({ old: old.slice(oldFrom, oldAt), fresh: fresh.slice(freshFrom, freshAt) });
    [oldFrom, freshFrom] = [oldAt + 1, freshAt + 1];
  }
  return [...stretches, { old: old.slice(oldFrom), fresh: fresh.slice(freshFrom) }];
}

function placesOfUnique(cores: string[]): Map<string, number> {
  const places = new Map<string, number>();
  for (const [index, core] of cores.entries()) places.set(core, places.has(core) || isBlank(core) ? -1 : index);
  return new Map([...places].filter(([, index]) => index >= 0));
}
