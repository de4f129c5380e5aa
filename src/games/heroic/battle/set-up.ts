import { z } from 'zod';
import type { Referee, Rule } from '../../../battle/field.ts';
import { against } from '../../../battle/forbidding.ts';
import { lobbyCommand, requireMustering } from '../../../battle/lobby/lobby.ts';
import { mark } from '../../../battle/marks.ts';
import { reach, task } from '../../../battle/procedure.ts';
import { lastToDeploy } from '../../../battle/set-up/armies.ts';
import { setDown } from '../../../battle/set-up/arranging.ts';
import { deployment } from '../../../battle/set-up/deployment.ts';
import { idSchema } from '../../../battle/state/acts.ts';
import { type Battle, unitOf } from '../../../battle/state/battle.ts';
import type { Unit } from '../../../battle/state/unit.ts';
import { wholeTable } from '../../../battle/table/edges.ts';
import { unitHas, unitsOf } from '../../../battle/units.ts';
import { key } from '../../../kernel/input.ts';
import { must, refuse } from '../../../kernel/refusal.ts';
import { tallyOf } from './figures.ts';
import { bestow } from './gifts.ts';
import { markOut } from './objectives.ts';
import { type Programme, papersOf, programmeOf } from './papers.ts';
import { post } from './sentries/watch.ts';
import { HEROIC_SQUAD } from './squads.ts';

export function takeStart(referee: Referee, start: Programme['starts'][number]): void {
  const { battle } = referee;
  const unit = unitOf(battle, start.unit);
  if (start.at && unit.where === 'waiting') {
    const { facing, ...to } = start.at;
    setDown(referee, unit, { to, facing }, wholeTable(battle.table));
  }
  if (start.sentry) post(referee, unit);
  // HERO-11. Ruling: Space Marines are those who know no fear.
  const heroic = start.heroic || unitHas(battle, unit, 'know-no-fear');
  if (heroic && unit.models.length > 1) mark(referee, unit, HEROIC_SQUAD, 'battle-end');
}

/** What the scenario does not place, its player deploys. */
export const setTheScene = task('set-the-scene', (referee) => {
  const { battle } = referee;
  const { starts, visibility } = must(programmeOf(battle), 'programme');
  const name = tallyOf('visibility');
  if (!(name in battle.tallies)) referee.announce({ type: 'tallied', name, count: visibility });
  for (const start of starts) takeStart(referee, start);
  for (const gift of papersOf(battle, 'gift')) if (!gift.readers) bestow(referee, gift.content);
  for (const quest of papersOf(battle, 'objective')) if (!quest.readers) markOut(referee, quest);
  reach(referee, 'beforeDeployment');
  const deploying = battle.order.filter((side) =>
    unitsOf(battle, side).some(({ where }) => where === 'waiting'),
  );
  referee.queue(...deploying.map(deployment), lastToDeploy());
});

function isPlaced(battle: Battle, { id, where }: Unit): boolean {
  const start = programmeOf(battle)?.starts.find(({ unit }) => unit === id);
  return where === 'table' && start?.at !== undefined;
}

export const fixedStarts: Rule = {
  id: 'HERO-18',
  name: "The scenario's places",
  forbids: against(['deploy', 'reserve', 'withdraw'], ({ battle }, unit) =>
    isPlaced(battle, unit) ? 'the scenario says where it starts' : undefined,
  ),
};

/** HERO-15: `weapon` is a place among those that the model is offered. */
export const pickWeapon = lobbyCommand({
  by: 'seat',
  args: z.object({ seat: key, model: idSchema, weapon: idSchema }),
  run(play, { seat, model, weapon }) {
    requireMustering(play);
    const offer = programmeOf(play.state)?.offers.find((each) => each.model === model);
    const kit = offer?.weapons[weapon]?.kit;
    if (!offer || kit === undefined)
      refuse('not-offered', 'The game master has not offered that.', 'HERO-15');
    const unit = unitOf(play.state, offer.unit);
    if (unit.seat !== seat) refuse('forbidden', `${unit.name} is another player's to arm.`);
    if (!unit.models.some(({ id }) => id === model)) refuse('not-found', 'That model is gone.');
    play.announce({ type: 'refitted', unit: unit.id, model, kit });
  },
});
