import { asD3, d6 } from '../../kernel/dice.ts';
import { must } from '../../kernel/refusal.ts';
import type { Mission } from '../field.ts';
import { along } from '../geometry/point.ts';
import { rectangle } from '../geometry/polygon.ts';
import { task } from '../procedure.ts';
import { rollOff, show } from '../rolls.ts';
import { deployArmies, layOut, seizeTheInitiative } from '../set-up/armies.ts';
import { chooseSides } from '../set-up/zones.ts';
import type { SideId } from '../state/unit.ts';
import { centreOf } from '../table/edges.ts';
import { HOLDING_DISTANCE, objectiveGoals, objectivesHeld, placeMarker } from './objectives.ts';
import { STANDARD } from './standard-terms.ts';

const APART = 12;

const placeObjective = task<{ side: SideId; number: number; of: number }>(
  'place-objective',
  (referee, { side, number, of }) => {
    const { table } = referee.battle;
    // A hair more, since it must be over 12" from the edges.
    const margin = APART + 0.02;
    placeMarker(referee, {
      side,
      marker: { id: `objective-${number}`, name: `Objective ${number}`, radius: HOLDING_DISTANCE },
      area: {
        inside: rectangle(
          margin,
          margin,
          Math.max(margin, table.width - margin),
          Math.max(margin, table.depth - margin),
        ),
      },
      apart: APART,
      near: along(centreOf(table), (360 * number) / of, table.width / 4),
      rule: 'CORE-102',
    });
  },
);

const rollObjectives = task('roll-objectives', (referee) => {
  const face = d6(referee.dice, 'objectives');
  const of = asD3(face) + 2;
  show(referee, [face], { what: 'D3+2 for the objectives', result: `${of}`, rule: 'CORE-102' });
  const order = rollOff(referee, referee.battle.order, 'to place the first objective', 'CORE-102');
  for (let at = 0; at < of; at++) {
    referee.queue(
      placeObjective({ side: must(order[at % order.length], 'side'), number: at + 1, of }),
    );
  }
});

export const seizeGround: Mission = {
  ...STANDARD,
  id: 'seize-ground',
  name: 'Seize Ground',
  text: 'Hold the most objectives at the end, with Troops within 3" and no enemy as near.',
  setUp: [layOut(), rollObjectives(), chooseSides(), deployArmies(), seizeTheInitiative()],
  procedures: [rollObjectives, placeObjective],
  goals: objectiveGoals,
  scoreName: 'Objectives',
  score: objectivesHeld,
};
