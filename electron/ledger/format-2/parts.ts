import type { MigrationPart } from '../migrations.ts';
import { AIMS } from './aims.ts';
import { ARTIFACT_INDEX } from './artifact-index.ts';
import { CALL_WORK } from './call-work.ts';
import { FILES_AND_SIDES } from './files-and-sides.ts';
import { KINDS } from './kinds.ts';
import { OVERALL_MARKS } from './overall-marks.ts';
import { STORE_PARAMETERS } from './parameters.ts';
import { SKILLS } from './skills.ts';
import { UPGRADES } from './upgrades.ts';
import { VOTES_AND_REMARKS } from './votes.ts';

/** What turns format 1 into format 2, in order. `contract/records.ts` says what each column means. */
export const FORMAT_2: readonly MigrationPart[] = [
  FILES_AND_SIDES,
  VOTES_AND_REMARKS,
  STORE_PARAMETERS,
  KINDS,
  UPGRADES,
  AIMS,
  OVERALL_MARKS,
  SKILLS,
  CALL_WORK,
  ARTIFACT_INDEX,
];
