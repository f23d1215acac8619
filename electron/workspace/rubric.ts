import { InputError } from '../../contract/errors.ts';
import { type RubricItem, rubricSchema } from '../../contract/rubric.ts';
import { shortHash } from '../base/hash.ts';
import { validate } from './files.ts';

/** Every item in the contents of a `rubric.json`, the disabled ones too. */
export function parseRubric(json: unknown): RubricItem[] {
  const { items } = validate(rubricSchema, json, 'rubric.json');
  const ids = items.map((item) => item.id);
  const twin = ids.find((id, index) => ids.indexOf(id) !== index);
  if (twin) throw new InputError(`rubric.json: two items have the id "${twin}".`);
  if (enabledItems(items).length === 0) throw new InputError('rubric.json: every item is disabled.');
  return items;
}

export function enabledItems(items: readonly RubricItem[]): RubricItem[] {
  return items.filter((item) => !item.disabled);
}

/** Covers only what a judge answers, so renaming a title or a category keeps the scores. */
export function rubricHash(items: readonly RubricItem[]): string {
  return shortHash(JSON.stringify(enabledItems(items).map(({ id, question }) => [id, question])));
}
