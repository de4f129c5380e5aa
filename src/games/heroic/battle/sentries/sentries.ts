import { answeringFor, ask, askWhich } from '../../../../battle/asking.ts';
import type { ExtraRule } from '../../../../battle/briefing.ts';
import type { Referee, Rule } from '../../../../battle/field.ts';
import { heading, middle } from '../../../../battle/geometry/point.ts';
import { procedure } from '../../../../battle/procedure.ts';
import { setDown } from '../../../../battle/set-up/arranging.ts';
import { type Battle, sideOf, unitOf } from '../../../../battle/state/battle.ts';
import type { SideId, Unit, UnitId } from '../../../../battle/state/unit.ts';
import { centreOf, wholeTable } from '../../../../battle/table/edges.ts';
import { charactersWith, isVehicle, unitsOf } from '../../../../battle/units.ts';
import type { SeatId } from '../../../../kernel/audience.ts';
import { actingAlone, detach } from '../parts.ts';
import { sentriesByHand } from './by-hand.ts';
import { challenges } from './challenge.ts';
import { noise } from './noise.ts';
import { spotting } from './spotting.ts';
import { surprise } from './surprise.ts';
import { wandering } from './wandering.ts';
import { isSentry, post, untilTheAlarm } from './watch.ts';

export const SENTRY_RULES: Rule[] = [
  untilTheAlarm,
  wandering,
  spotting,
  challenges,
  surprise,
  noise,
  sentriesByHand,
  actingAlone,
];

/** Makes a sentry of each of its models, which is a unit of its own from now on. */
export function standSentry(referee: Referee, unit: Unit): Unit[] {
  const { battle } = referee;
  for (const { id } of charactersWith(battle, unit)) referee.announce({ type: 'left', unit: id });
  const models = unit.models.map(({ id }) => id);
  if (models.length > 1) detach(referee, unit, unit.models.slice(1), true);
  const sentries = battle.units.filter((each) => each.models.some(({ id }) => models.includes(id)));
  for (const sentry of sentries) post(referee, sentry);
  return sentries;
}

export function canStandSentry(battle: Battle, unit: Unit): boolean {
  return (
    unit.where === 'table' &&
    !isVehicle(battle, unit) &&
    !isSentry(unit) &&
    unit.partOf === undefined
  );
}

interface Posting {
  side: SideId;
  /** Their names, where the briefing gives them. */
  named?: string[];
  unplaced?: UnitId[];
}

/** In any other battle, once the armies are down. Ruling: they are posted in their side's zone. */
export const postSentries = procedure<Posting>('post-sentries', {
  pick(referee, locals) {
    const { battle } = referee;
    const { side, named } = locals;
    const own = unitsOf(battle, side);
    const able = own
      .filter((unit) => canStandSentry(battle, unit))
      .sort((one, other) => one.models.length - other.models.length);
    const more = own.some(isSentry);
    const title = more ? 'Does another unit stand sentry?' : 'Which unit stands sentry?';
    const unit = named
      ? able.find(({ name, bought }) => named.includes(name) || named.includes(bought?.squad ?? ''))
      : askWhich(
          battle,
          { side, title, rule: 'HERO-1' },
          more ? [undefined, ...able] : able,
          (each) => ({
            label: each?.name ?? 'No more',
            unit: each?.id,
          }),
        );
    if (!unit) return 'done';
    return {
      go: 'place',
      locals: { ...locals, unplaced: standSentry(referee, unit).map(({ id }) => id) },
    };
  },

  place(referee, { unplaced: [id, ...unplaced] = [], ...locals }) {
    const { battle } = referee;
    if (id === undefined) return { go: 'pick' };
    const unit = unitOf(battle, id);
    const to = middle(unit.models);
    const aim = ask(battle, {
      ...answeringFor(battle, unit),
      type: 'place',
      faces: true,
      unit: id,
      title: `Post ${unit.name}, and face it any way`,
      rule: 'HERO-1',
      area: sideOf(battle, locals.side).zone ?? wholeTable(battle.table),
      usual: { to, facing: Math.round(heading(to, centreOf(battle.table))) },
    });
    setDown(referee, unit, aim, sideOf(battle, locals.side).zone ?? wholeTable(battle.table));
    return { go: 'place', locals: { ...locals, unplaced } };
  },
});

/** The id of the extra rule. */
export const SENTRIES = 'HERO-1';

/** For any battle's `extraRules`. Unless its `units` are named, the player picks them after deploying. */
export function sentriesFor(seat: SeatId, units?: string[]): ExtraRule {
  return {
    rule: SENTRIES,
    seat,
    ...(units && { parameters: { units: units.join(', ') } }),
    title: 'Sentries',
    text: 'This side posts sentries. Until one of them sounds the alarm, the rest of it does nothing.',
  };
}

/** The rules are in force once, however many sides post sentries. */
export function sentriesExtra(extra: ExtraRule): Rule[] {
  const named = extra.parameters?.units?.toString().split(/\s*,\s*/);
  const posting: Rule = {
    id: SENTRIES,
    name: 'Posting sentries',
    afterDeployment({ battle: { seats, order } }) {
      const side = seats.find(({ id }) => id === extra.seat)?.side ?? order.at(-1) ?? 0;
      return [postSentries({ side, named })];
    },
  };
  return [posting, ...SENTRY_RULES];
}
