const TAG = '(?:think|thinking|reasoning|thought)';
const OPENING = new RegExp(`^\\s*<(${TAG})>`, 'i');
/** Some chat templates write the opening tag themselves, so that only the closing one arrives. */
const LONE_CLOSING = new RegExp(`</${TAG}>[ \\t]*\\r?\\n`, 'i');

/** What a model said after any reasoning that it wrote out first. Reasoning often holds drafts of the answer. */
export function afterReasoning(answer: string): string {
  let rest = answer;
  for (let opening = OPENING.exec(rest); opening; opening = OPENING.exec(rest)) {
    const closing = new RegExp(`</${opening[1]}>`, 'i').exec(rest);
    if (!closing) return '';
    rest = rest.slice(closing.index + closing[0].length);
  }
  const lone = rest === answer && LONE_CLOSING.exec(answer);
  // A page may show such a pair of tags as an example.
  if (!lone || new RegExp(`<${TAG}>`, 'i').test(answer.slice(0, lone.index))) return rest;
  return answer.slice(lone.index + lone[0].length);
}
