import type { Block } from '../markdown/block.js';
import { findTitle } from '../parts/title.js';
import { cue, findVerdictWords } from '../review-reply/vocabulary.js';
import { splitQuestions } from './parse.js';
import type { QuestionReading } from './read-questions.js';
import { QUESTION_MARK } from './vocabulary.js';

/** A page about something else may hold a question or two. A message that only asks holds little else. */
const MAX_OTHER_BLOCKS = 6;

/** Whether these blocks ask in place of a plan. A list of frequent questions, with answers, does not. */
export function isQuestions(blocks: Block[], mayBeOtherKind: boolean): boolean {
  const { asked, files, searches, commands, rest } = splitQuestions(blocks);
  const recommends = asked.some(({ value, marked }) => value.options.length > 1 && marked.length > 0);
  const hasRequests = files.length + searches.length + commands.length > 0;
  const isOpen = asked.some(({ isAnswered }) => !isAnswered);
  const saysItAsks = () => blocks.some(({ kind, text }) => kind !== 'code' && cue('asking').has(text));
  if (findTitle(blocks)?.kind === 'questions')
    return recommends || hasRequests || isOpen || (asked.length > 0 && saysItAsks());
  if (!asked.every(({ value }) => QUESTION_MARK.test(value.question))) return false;
  if (recommends) return true;
  if (mayBeOtherKind || (asked.length === 0 && !hasRequests) || !holdsLittleElse(rest, asked)) return false;
  const asksSeveral = asked.length > 1 || asked.some(({ value }) => value.question.split(QUESTION_MARK).length > 2);
  const isListOfQuestions = asksSeveral && !asked.some(({ isAnswered }) => isAnswered);
  return isListOfQuestions || searches.length > 0 || saysItAsks();
}

function holdsLittleElse(blocks: Block[], asked: QuestionReading[]): boolean {
  const own = new Set(asked.flatMap((question) => question.blocks));
  const others = blocks.filter((block) => !own.has(block) && block.kind !== 'rule');
  const isOfOtherPage = ({ kind, text }: Block) => kind === 'heading' && !cue('asking').has(text);
  const namesVerdict = ({ text }: Block) => findVerdictWords(text).some(({ exact }) => exact);
  return others.length <= MAX_OTHER_BLOCKS && !others.some(isOfOtherPage) && !others.some(namesVerdict);
}
