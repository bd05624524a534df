import { type Notice, type WordedNotice, withText } from '../../run/notices/notice.js';

/** The notices of a report, twice. */
export interface Notices {
  /** Sentences for a person. */
  notices: string[];
  /** The same as data, in the same order: each has a `kind`, that kind's fields, and its sentence as `text`. */
  noticeData: WordedNotice[];
}

export function noticesOf(noticeData: WordedNotice[]): Notices {
  return { notices: noticeData.map(({ text }) => text), noticeData };
}

export function addNotices<Report extends Notices>(report: Report, more: Notice[]): Report {
  return { ...report, ...noticesOf([...report.noticeData, ...more.map(withText)]) };
}

/** The notices of two calls in a row, each once. */
export function joinNotices(first: Notices, second: Notices): Notices {
  const byText = new Map([...first.noticeData, ...second.noticeData].map((notice) => [notice.text, notice]));
  return noticesOf([...byText.values()]);
}
