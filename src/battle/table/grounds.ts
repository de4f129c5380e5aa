import type { Table } from '../state/battle.ts';
import type { Ground } from './ground.ts';
import { manoeuvres } from './moves/manoeuvres.ts';
import { realManoeuvres } from './real/manoeuvres.ts';
import { realSurvey } from './real/survey.ts';
import { survey } from './survey/survey.ts';

const VIRTUAL: Ground = { ...survey, ...manoeuvres };
const REAL: Ground = { ...realSurvey, ...realManoeuvres };

export function groundOf({ real }: Table): Ground {
  return real ? REAL : VIRTUAL;
}
