import { z } from 'zod';
import { type ArmyList, armyListSchema } from '../../forces/army-list.ts';
import { SAMPLE_ARMIES } from '../../forces/samples/sample-armies.ts';
import type { Command } from '../../kernel/game.ts';
import { key } from '../../kernel/input.ts';
import { must, refuse } from '../../kernel/refusal.ts';
import type { Registry } from '../rulebook.ts';
import { type Battle, kitOf, seatsOf, sideOf } from '../state/battle.ts';
import type { BattleEvent } from '../state/events.ts';
import type { Muster, Unit } from '../state/unit.ts';
import { checksOf } from './list-checks.ts';
import { lobbyCommand, requireMustering, seatToDisposeOf, unready } from './lobby.ts';
import { type Forces, muster, withoutBanned } from './muster.ts';
import { cutDown } from './samples.ts';

const sampleSchema = z.object({ army: key, points: z.literal([200, 400, 500, 1500]) });

function sampleList({ army, points }: z.infer<typeof sampleSchema>): ArmyList {
  const sample = SAMPLE_ARMIES.find(({ id }) => id === army);
  return sample?.lists[points] ?? refuse('bad-input', `There is no sample army called "${army}".`);
}

/** These units as they were mustered, with their ids and kits closed up. */
function closeRanks(battle: Battle, kept: Unit[]): Forces {
  const kits = [...new Set(kept.flatMap(({ models }) => models.map((one) => kitOf(battle, one))))];
  let modelId = 0;
  const units = kept.map(
    ({ name, side, seat, slot, carries, bought, points, models }, id): Muster => ({
      id,
      name,
      side,
      ...(seat && { seat }),
      ...(slot && { slot }),
      ...(carries !== undefined && { carries: kept.findIndex((unit) => unit.id === carries) }),
      ...(bought && { bought }),
      points,
      models: models.map((model) => ({
        ...model,
        id: modelId++,
        home: id,
        kit: kits.indexOf(kitOf(battle, model)),
      })),
    }),
  );
  return { kits, units };
}

/** It takes the place of the seat's own list or, if `shared`, of the one that its side shares. */
export function enterList(registry: Registry): Command<Battle, BattleEvent> {
  return lobbyCommand({
    by: 'member',
    args: z
      .object({
        seat: key,
        list: armyListSchema.optional(),
        sample: sampleSchema.optional(),
        shared: z.boolean().default(false),
      })
      .refine(({ list, sample }) => !list !== !sample, 'Give either a list or a sample.'),
    run(play, { sample, shared, ...args }) {
      const { state } = play;
      const { id, side } = seatToDisposeOf(play, args.seat);
      requireMustering(play);
      if (state.origin) refuse('briefed', `Its lists come from ${state.origin.title}.`, 'CLUB-20');
      if (state.gameMaster) refuse('forbidden', 'The game master has chosen the forces.');
      const list =
        args.list ?? cutDown(sampleList(must(sample, 'sample')), state.checks && state.pointsLimit);
      const alone = seatsOf(state, side).length === 1;
      const seat = alone || shared ? undefined : id;
      const stays = (held: Pick<Unit, 'side' | 'seat'>): boolean =>
        held.side !== side || (!alone && held.seat !== seat);
      const staying = state.units.filter(stays);
      const { kits, units } = closeRanks(state, staying);
      const entered = muster([{ side, seat, list }], {
        kits: kits.length,
        units: units.length,
        models: units.reduce((sum, { models }) => sum + models.length, 0),
        names: units.map(({ name }) => name),
      });
      const fresh = withoutBanned(entered, registry.missions[state.mission]?.bans);
      play.announce({
        type: 'mustered',
        kits: [...kits, ...fresh.kits],
        units: [...units, ...fresh.units],
      });
      if (state.checks) {
        const checks = checksOf(registry, state, [{ side, seat, list }]);
        play.announce({
          type: 'lists-checked',
          checks: [...state.checks.filter(stays), ...checks],
        });
      }
      const { army, ...rest } = sideOf(state, side);
      if (army !== list.army && !staying.some((unit) => unit.side === side)) {
        const changed = { ...rest, ...(list.army && { army: list.army }) };
        play.announce({ type: 'side-changed', side: changed });
      }
      unready(play);
    },
  });
}
