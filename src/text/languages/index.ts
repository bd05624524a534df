import { de } from './de.js';
import { en } from './en.js';
import type { PlanWords } from './entries/plan.js';
import { es } from './es.js';
import { fr } from './fr.js';
import { ja } from './ja.js';
import { ko } from './ko.js';
import { pt } from './pt.js';
import { ru } from './ru.js';
import { zh } from './zh.js';

const OTHERS = [ko, ja, zh, es, de, fr, pt, ru];

export const PLAN_LANGUAGES: PlanWords[] = [en, ...OTHERS].map(({ plan }) => plan);
export const BAN_LANGUAGES = [en, ...OTHERS].map(({ bans }) => bans);
export const REPLY_LANGUAGES = [en, ...OTHERS].map(({ replies }) => replies);
export const ENGLISH_RESULTS = en.results;
export const OTHER_RESULTS = OTHERS.map(({ results }) => results);
