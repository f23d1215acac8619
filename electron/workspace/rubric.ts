import { InputError } from '../../contract/errors.ts';
import { onCommandLine } from '../../contract/remedies.ts';
import { type RubricItem, rubricSchema } from '../../contract/rubric.ts';
import { shortHash } from '../base/hash.ts';
import { validate } from './files.ts';

/** Every item in the contents of a `rubric.json`, the disabled ones too. */
export function parseRubric(json: unknown): RubricItem[] {
  const { items } = validate(rubricSchema, json, 'rubric.json');
  const ids = items.map((item) => item.id);
  const twin = ids.find((id, index) => ids.indexOf(id) !== index);
  if (twin) throw new InputError(`rubric.json: two items have the id "${twin}".`);
  if (enabledItems(items).length === 0)
    throw new InputError(
      `At least one design check must stay ticked.${onCommandLine('every item in rubric.json is disabled')}`,
    );
  return items;
}

export function enabledItems(items: readonly RubricItem[]): RubricItem[] {
  return items.filter((item) => !item.disabled);
}

/** Covers only what a judge answers, so renaming a title or a category keeps the scores. */
export function rubricHash(items: readonly RubricItem[]): string {
  return shortHash(JSON.stringify(enabledItems(items).map(({ id, question }) => [id, question])));
}

/**
 * `own`, with the changes that a release made between the bundled rubrics `was` and `now`. Whatever the user did
 * to it stands: items that they added, deleted, switched off, renamed or asked in their own words.
 */
export function mergeRubrics(own: RubricItem[], was: RubricItem[], now: RubricItem[]): RubricItem[] {
  const [mine, before, after] = [byId(own), byId(was), byId(now)];
  const bundled = now.flatMap((next) => {
    const [item, base] = [mine.get(next.id), before.get(next.id)];
    if (!item) return base ? [] : next;
    if (item.question !== base?.question) return item;
    const latest = (field: 'category' | 'title'): string =>
      (item[field] === base[field] ? next : item)[field];
    return { ...item, category: latest('category'), title: latest('title'), question: next.question };
  });
  return [...bundled, ...own.filter((item) => !after.has(item.id) && !isAsBundled(item, was))];
}

/** Whether an item is one of these, word for word. It may have been switched off. */
export function isAsBundled({ id, category, title, question }: RubricItem, bundled: RubricItem[]): boolean {
  return bundled.some(
    (item) =>
      item.id === id && item.category === category && item.title === title && item.question === question,
  );
}

export function byId(items: RubricItem[]): Map<string, RubricItem> {
  return new Map(items.map((item) => [item.id, item]));
}
