import { FOR_THE_PERSON, OF_HOSTS } from './hosts.js';
import { LOADING } from './loading.js';
import { STANDING } from './standing.js';
import { UNDO } from './undo.js';
import { type DataOf, type ValueOf, type WordingsOf, wordWith } from './wordings.js';
import { WORK } from './work.js';

const TABLE = { ...LOADING, ...WORK, ...UNDO, ...STANDING, ...OF_HOSTS, ...FOR_THE_PERSON };
type Data = DataOf<typeof TABLE>;
const WORDINGS: WordingsOf<Data> = TABLE;

/** Something to tell whoever made the call. Later versions may add kinds. */
export type Notice = ValueOf<Data>;

export type WordedNotice = Notice & { text: string };

export function wordNotice(notice: Notice): string {
  return wordWith(WORDINGS, notice);
}

/** The same notice, with its sentence. */
export function withText<Value extends Notice>(notice: Value): Value & { text: string } {
  return { ...notice, text: wordNotice(notice) };
}

export function isForThePerson({ kind }: Notice): boolean {
  return kind in FOR_THE_PERSON;
}
