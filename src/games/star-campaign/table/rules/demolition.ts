import { askWhich } from '../../../../battle/asking.ts';
import type { Field, Referee, Rule } from '../../../../battle/field.ts';
import { isWithin } from '../../../../battle/geometry/point.ts';
import { toPolygon } from '../../../../battle/geometry/polygon.ts';
import { mark } from '../../../../battle/marks.ts';
import { type BattleProcedure, task } from '../../../../battle/procedure.ts';
import { show } from '../../../../battle/rolls.ts';
import { type Battle, unitOf } from '../../../../battle/state/battle.ts';
import { isMarked, type Model, type Unit, type UnitId } from '../../../../battle/state/unit.ts';
import { canLock } from '../../../../battle/units.ts';
import { d6 } from '../../../../kernel/dice.ts';
import { allSites, DEMOLISHED, piecesAt, type Site } from './sites.ts';

const DESTROYED_ON = 4;
const REACH = 2;
const DEMOLISHING = 'demolishing';

function groundworksOf(battle: Battle): Site[] {
  return allSites(battle).filter((site) => piecesAt(battle, site).length > 0);
}

function level(referee: Referee, site: Site): void {
  for (const { id } of piecesAt(referee.battle, site))
    referee.announce({ type: 'terrain-changed', id, piece: null });
  referee.announce({ type: 'tallied', name: DEMOLISHED + site.id, count: 1 });
  referee.announce({ type: 'remarked', text: `${site.name} was destroyed`, rule: 'STAR-45' });
}

const noteLevelled = task<Site>('note-levelled', level);

const demolish = task<{ site: Site; unit?: UnitId }>('demolish', (referee, { site, unit }) => {
  const { battle } = referee;
  if (unit !== undefined) mark(referee, unitOf(battle, unit), DEMOLISHING, 'turn-end');
  const face = d6(referee.dice, 'demolition');
  const result = face >= DESTROYED_ON ? 'it falls' : 'it stands';
  const roll = { what: `to destroy ${site.name}`, needed: DESTROYED_ON, result };
  show(referee, [face], { unit, side: battle.active, ...roll, rule: 'STAR-45' });
  if (face >= DESTROYED_ON) level(referee, site);
});

/** It asks again after each, until there is no other. */
const askIfStruck: BattleProcedure<Site[]> = task<Site[]>('ask-if-struck', (referee, sites) => {
  const { battle } = referee;
  const question = { side: battle.active, title: 'Is one of these under the marker?' };
  const site = askWhich(
    battle,
    { ...question, rule: 'STAR-45' },
    [undefined, ...sites],
    (each) => ({
      label: each?.name ?? 'No',
    }),
  );
  if (site) referee.queue(demolish({ site }), askIfStruck(sites.filter((each) => each !== site)));
});

export const DEMOLITION_PROCEDURES = [noteLevelled, demolish, askIfStruck];

function mayDemolish({ battle }: Field, unit: Unit, site: Site): boolean {
  const pieces = piecesAt(battle, site);
  if (pieces.some(({ builder }) => builder === unit.side)) return false;
  const isNear = (model: Model): boolean =>
    pieces.some(({ outline }) => isWithin(toPolygon(model, outline) - model.radius, REACH));
  return battle.table.real || unit.models.some(isNear);
}

/** STAR-45. Ruling: what has no armour falls on a 4+, to a strike or to an enemy who gives up its shooting. */
export const demolition: Rule = {
  id: 'STAR-45',
  name: 'Demolition',
  bursts({ battle }, blast) {
    const sites = groundworksOf(battle);
    if (battle.table.real) return [askIfStruck(sites)];
    const isUnder = (site: Site): boolean =>
      piecesAt(battle, site).some(({ outline }) => toPolygon(blast, outline) < blast.radius);
    return sites.filter(isUnder).map((site) => demolish({ site }));
  },
  offers(field, unit) {
    const { battle } = field;
    if (battle.phase !== 'shooting' || unit.where !== 'table' || !canLock(battle, unit)) return [];
    if (['shot', 'ran', DEMOLISHING].some((id) => isMarked(unit, id))) return [];
    return groundworksOf(battle)
      .filter((site) => mayDemolish(field, unit, site))
      .map((site) => ({
        id: `demolish:${site.id}`,
        label: `Demolish ${site.name}`,
        about: `From within ${REACH}", in place of shooting or running. The winner would have kept it.`,
        rule: 'STAR-45',
        chance: (7 - DESTROYED_ON) / 6,
        optional: true,
        begin: () => demolish({ site, unit: unit.id }),
      }));
  },
  forbids: {
    shoot: (_field, unit) => (isMarked(unit, DEMOLISHING) ? 'it is demolishing' : undefined),
    run: (_field, unit) => (isMarked(unit, DEMOLISHING) ? 'it is demolishing' : undefined),
  },
  facts: ({ battle }) =>
    groundworksOf(battle).map((site) => ({
      id: `levelled:${site.id}`,
      group: site.name,
      label: 'Destroyed',
      begin: () => noteLevelled(site),
    })),
};
