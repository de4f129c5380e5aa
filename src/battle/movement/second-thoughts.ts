import { refuse } from '../../kernel/refusal.ts';
import { middle } from '../geometry/point.ts';
import { mark } from '../marks.ts';
import { task } from '../procedure.ts';
import { unitOf } from '../state/battle.ts';
import { asKnownTo } from '../state/papers.ts';
import { EDGES } from '../state/places.ts';
import { isMarked, type Pose, posesOf, standingAt } from '../state/unit.ts';
import { haltOf } from './leg.ts';
import { markMove } from './move.ts';
import { endangered, isSlowed } from './terrain-tests.ts';

/** The last move ends in other places, within the reach that it had. */
export const adjust = task<Pose[]>('adjust', (referee, poses) => {
  const { battle, ground } = referee;
  const trail = battle.trail.at(-1);
  if (!trail || battle.table.real) refuse('nothing-to-adjust', 'There is no move to adjust.');
  const { from, pace } = trail;
  const unit = unitOf(battle, trail.unit);
  const before = standingAt(unit, from);
  const kept = posesOf(unit).filter(({ model }) => !poses.some((pose) => pose.model === model));
  const plan = ground.march(battle, before, { poses: [...kept, ...poses] }, pace);
  if (isSlowed(pace, plan) || endangered(referee, unit, plan, pace).length > 0) {
    refuse('needs-a-roll', 'That way needs a roll, so it is more than an adjustment.', 'CORE-11');
  }
  // A refusal must tell no secret.
  if (haltOf({ battle: asKnownTo(battle, []), rules: referee.rules, ground }, before, plan)) {
    refuse('would-be-halted', 'It could be stopped on that way, so it is more than an adjustment.');
  }
  const steps = posesOf(standingAt(before, plan.steps));
  const { distance } = plan;
  referee.announce({ type: 'moved', unit: unit.id, gait: 'adjusts', steps, distance, trail });
  if (battle.phase !== 'movement' || trail.turnsOnly) return;
  const way = isMarked(unit, 'turbo') ? 'turbo-boost' : 'move';
  markMove(referee, unit, way, distance, pace.entersBy ? undefined : middle(from));
});

/** A reserve is again about to arrive, and a character is again with the unit that they left. */
export const takeBack = task('take-back', (referee) => {
  const { battle } = referee;
  const { unit, rolled, pace, host } =
    battle.trail.at(-1) ?? refuse('nothing-to-take-back', 'There is no move to take back.');
  if (rolled) {
    refuse('dice-rolled', 'Dice were rolled for that move, so it stands. You can still adjust it.');
  }
  referee.announce({ type: 'taken-back', unit });
  for (const id of battle.phase === 'assault' ? ['jetted'] : ['moved', 'turbo']) {
    referee.announce({ type: 'unmarked', unit, id });
  }
  if (host !== undefined) referee.announce({ type: 'joined', unit, host });
  if (pace.entersBy) {
    const value = EDGES.indexOf(pace.entersBy);
    mark(referee, unitOf(battle, unit), 'arriving', 'phase-end', { value });
  }
});
