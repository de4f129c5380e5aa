import type { Unit } from '../../../forces/army-list.ts';
import { SAMPLE_ARMIES } from '../../../forces/samples/sample-armies.ts';
import { unitTitle } from '../../../forces/units.ts';
import type { SeatId } from '../../../kernel/audience.ts';
import type { RuleId } from '../../../kernel/refusal.ts';
import { realmOf } from '../campaign.ts';
import { type CampaignPlay, tell } from '../events.ts';
import { isHeavy } from '../lists/heavy-units.ts';
import type { ArmyId, FixedUnit } from '../realm.ts';
import { distinctTitle, unitsOf } from '../troops.ts';

/** STAR-67: the ready cards, which are the sample armies' elite troops. */
export const VETERANS: Unit[] = SAMPLE_ARMIES.flatMap(({ lists }) =>
  lists[1500].units.filter((unit) => unit.slot === 'Elites' && !isHeavy(unit)).slice(0, 1),
);

/** STAR-63. */
export function foundTransport(improved: boolean): Unit {
  const armour = { front: improved ? 12 : 11, side: 11, rear: 10 };
  const rules = [{ name: 'Transport', rule: 'transport' as const, text: 'Carries 10 models.' }];
  return {
    id: 'transport',
    name: 'Found transport',
    points: 0,
    rules: [],
    models: [
      {
        name: 'Transport',
        count: 1,
        type: 'vehicle',
        profile: { bs: 3, armour },
        weapons: [],
        wargear: [],
        rules,
      },
    ],
  };
}

/** Adds a fixed unit to an army, under an id and a name that no other of the player's has. Returns its name. */
export function enlist(
  play: CampaignPlay,
  { seat, army }: { seat: SeatId; army: ArmyId },
  card: Unit,
  how: Pick<FixedUnit, 'gift' | 'found' | 'promoted'> & { rule: RuleId },
): string {
  const { turn } = play.state;
  const units = unitsOf(realmOf(play.state, seat));
  const { rule, ...kind } = how;
  const ownName = distinctTitle(unitTitle(card), units);
  let id = `joined-${turn}`;
  for (let number = 2; units.some((unit) => unit.id === id); number++)
    id = `joined-${turn}-${number}`;
  const { partOf: _, ...alone } = card;
  const joining = { ...alone, id, ownName, ...(kind.gift && { points: 0, slot: 'No slot' }) };
  tell(play, seat, {
    type: 'unit-joined',
    army,
    unit: ownName,
    card: joining,
    record: { since: turn, casualties: 0, wounds: 0, ...kind },
    rule,
  });
  return ownName;
}
