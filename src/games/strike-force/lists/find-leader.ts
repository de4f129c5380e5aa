import type { ArmyList, ModelRef } from '../../../forces/army-list.ts';
import { series } from '../../../forces/checks/wording.ts';
import { unitTitle } from '../../../forces/units.ts';
import { refuse } from '../../../kernel/refusal.ts';
import { type Candidate, leaderCandidates } from './leader.ts';

/** The model that a player means by typing the name of its unit, or its own, or part of either. */
export function findLeader(list: ArmyList, typed: string): ModelRef {
  const words = wordsOf(typed);
  const isWhole = (name: string): boolean => wordsOf(name).join('') === words.join('');
  const isPart = (name: string): boolean =>
    words.every((word) => wordsOf(name).some((own) => own.startsWith(word)));
  const readings: ((candidate: Candidate) => boolean)[] = [
    ({ unit }) => isWhole(unitTitle(unit)),
    ({ unit }) => isWhole(unit.name),
    ({ group }) => isWhole(group.name),
    ({ unit }) => isPart(`${unitTitle(unit)} ${unit.name}`),
    ({ unit, group }) => isPart(`${unitTitle(unit)} ${group.name}`),
  ];
  const candidates = words.length > 0 ? leaderCandidates(list) : [];
  const matches =
    readings.map((reading) => candidates.filter(reading)).find(({ length }) => length > 0) ?? [];
  const units = new Set(matches.map(({ unit }) => unitTitle(unit)));
  if (units.size > 1) {
    refuse(
      'ambiguous-unit',
      `"${typed}" could mean ${series([...units], 'or')}. Name one of them.`,
    );
  }
  const best =
    matches.find(({ standing }) => standing === 'yes') ??
    matches.find(({ standing }) => standing === 'unsure') ??
    matches[0];
  const known =
    list.units.length > 0
      ? `The units are ${series(list.units.map(unitTitle))}.`
      : 'The list is empty.';
  return best?.ref ?? refuse('unknown-unit', `No unit is called "${typed}". ${known}`);
}

/** Without case, accents, punctuation or plurals, none of which a player troubles to get right. */
function wordsOf(name: string): string[] {
  const plain = name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/['’\p{M}]/gu, '');
  return (plain.match(/[\p{L}\p{N}]+/gu) ?? []).map((word) => word.replace(/(?<=..)s$/, ''));
}
