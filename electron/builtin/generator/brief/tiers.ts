import { capitalised, shortened } from '../words.ts';
import type { Tier } from './plan.ts';
import { splitList } from './sentences.ts';

const AMOUNT = String.raw`\d[\d,.]{0,10}\d|\d`;
export const PRICE = new RegExp(
  `[$€£¥₹] ?(?:${AMOUNT})k?|(?:${AMOUNT}) ?(?:[€£円元]|(?:USD|EUR|GBP|CHF|kr|dollars|euros)\\b)`,
);
const PERIOD = /^ ?(?:\/ ?|per |an? )([a-z]{1,12}(?:\/[a-z]{1,12})?)/i;

function readTier(entry: string): Tier | null {
  const price = PRICE.exec(entry) ?? /\bfree\W*$/i.exec(entry);
  if (!price) {
    const name = entry.replace(/\b(?:custom|contact|on request)\b.*|[:–—]/gi, '').trim();
    return /^\p{Lu}\S*(?: \S+)?$/u.test(name)
      ? { name: shortened(name, 40), price: 'Custom', period: '' }
      : null;
  }
  const rest = entry.slice(price.index + price[0].length);
  const period = PERIOD.exec(rest);
  const name = [entry.slice(0, price.index), rest.slice(period?.[0].length ?? 0)]
    .map((words) => words.replace(/^.*[:(] ?(?=\p{L})|\b(?:at|for|from|is)\s*$|[():=–—]/gu, '').trim())
    .find(Boolean);
  return {
    name: shortened(capitalised(name ?? (PRICE.test(entry) ? '' : 'Free')), 40),
    price: PRICE.test(entry) ? price[0] : 'Free',
    period: period ? `/${period[1]}` : '',
  };
}

/** Reads "Solo £0, Plus £9/month" and its usual variations. */
export function readTiers(list: string): Tier[] {
  if (!PRICE.test(list)) return [];
  return splitList(list.replace(/\((?=[$€£¥₹\d])/g, ' ').replace(/^[^(]*\(|\)/g, ''))
    .map(readTier)
    .filter((tier) => tier !== null)
    .slice(0, 8);
}
