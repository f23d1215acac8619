/** The event by which the worker points out an element to the inspector. */
export const MATCHED = 'cultivar-matched';

/** Matches these words whatever their case and spacing, but not inside a longer word or number. */
export function wholeWords(text: string): RegExp {
  const body = text
    .trim()
    .replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&')
    .replace(/['‘’]/g, '[\\x27‘’]')
    .replace(/"/g, '\\x22')
    .replace(/colou?r/gi, 'colou?r')
    // A label often stands over its figure, with no colon.
    .replace(/: /g, ':? ')
    .replace(/\s+/g, '\\s*');
  const start = /^\d/.test(text) ? '(?<!\\d[.,]?)' : /^[a-z]/i.test(text) ? '(?<![a-z])' : '';
  // "330" is found in "330.0 g", and not in "330.5 g".
  const end = /\d$/.test(text) ? '(?!\\d|[.,]\\d*[1-9])' : /[a-z]$/i.test(text) ? '(?![a-z])' : '';
  return new RegExp(start + body + end, 'i');
}
