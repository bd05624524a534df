import { placeStep } from '../../../src/documents/edits/place-step.js';

export const fence = (text, info = '', marks = '```') => `${marks}${info}\n${text}\n${marks}`;

export const markers = (old, fresh) =>
  `<<<<<<< SEARCH\n${old && `${old}\n`}=======\n${fresh && `${fresh}\n`}>>>>>>> REPLACE`;

export const block = (path, old, fresh) => fence(`${path}\n${markers(old, fresh)}`);

export const step = (files, ...parts) => ({ title: 'Edit', files, change: parts.join('\n\n'), verify: [] });

export const reader = (disk) => (path) => disk[path] ?? null;

/** `disk` is also the step's Files, with `null` for a file that is absent. */
export const place = (disk, ...parts) => placeStep(step(Object.keys(disk), ...parts), reader(disk));

export const textsOf = ({ files }) => Object.fromEntries(files.map(({ path, text }) => [path, text]));

/** The new texts, or else why there are none. */
export function outcome(disk, ...parts) {
  const placement = place(disk, ...parts);
  if (placement.problems.length > 0) return placement.problems.map(({ message }) => message).join(' ');
  return placement.unplaced.length > 0 ? 'unplaced' : textsOf(placement);
}

export const numbered = (count) => Array.from({ length: count }, (_, n) => `export const v${n} = ${n};\n`).join('');
