import { z } from 'zod';
import { preliminaryBombardment } from '../../battle/preliminary-bombardment.ts';
import { d6 } from '../../kernel/dice.ts';
import { key, line } from '../../kernel/input.ts';
import { Refusal, type RuleId, refuse } from '../../kernel/refusal.ts';
import { listCommands } from '../../season/lists.ts';
import { battleOf, opponentsOf, seatOf, unfoughtBattleOf } from '../../season/season.ts';
import { largestSize, whyNotSize } from './battle-size.ts';
import { type Battle, type Campaign, hasBenefit } from './campaign.ts';
import { campaignCommand } from './events.ts';
import { verdictFor, verdictOn } from './list-checks.ts';

const inBattle = z.object({ seat: key, battle: key });

function requireNoTable({ table }: Battle, rule: RuleId): void {
  if (table) refuse('on-a-table', 'This battle is on a table, which rolls that itself.', rule);
}

/** What players do to get a battle ready. */
export const preparationCommands = {
  ...listCommands<Campaign>({
    usesLists: ({ settings }) => settings.lists !== 'none',
    verdict: (campaign, list, battle) =>
      battle
        ? verdictFor(campaign, battleOf(campaign, battle), list)
        : verdictOn(campaign, list, largestSize(campaign.settings)),
  }),

  /** MAP-9. It holds for battles caused from now on. */
  'set-always-attacking': campaignCommand({
    by: 'organiser',
    args: z.object({ seat: key, attacks: z.boolean() }),
    run: ({ state, announce }, { seat, attacks }) =>
      announce({ type: 'always-attacking-set', seat: seatOf(state, seat).id, attacks }),
  }),

  /** MAP-16: a size is agreed once both sides have named it. */
  'propose-size': campaignCommand({
    by: 'seat',
    args: inBattle.extend({ points: z.int() }),
    run({ state, announce }, { seat, points, ...args }) {
      const battle = unfoughtBattleOf(state, { ...args, seat });
      const reason = whyNotSize(state.settings, battle, points);
      if (reason) throw new Refusal(reason);
      if (battle.proposals[seat] === points) return;
      const agreed = opponentsOf(battle, seat).every(
        (opponent) => battle.proposals[opponent] === points,
      );
      if (!agreed && battle.size === points && Object.keys(battle.proposals).length === 0) return;
      announce({ type: 'size-proposed', battle: battle.id, seat, points, agreed });
    },
  }),

  /** MAP-30. Only the players know what is deployed, so they name the targets. */
  'roll-bombardment': campaignCommand({
    by: 'seat',
    args: inBattle.extend({
      targets: z
        .array(z.object({ name: line(210), obstacle: z.boolean().optional() }))
        .min(1)
        .max(200),
    }),
    run({ state, dice, announce }, { seat, targets, ...args }) {
      const battle = unfoughtBattleOf(state, { ...args, seat });
      if (!hasBenefit(state, seat, 'bombardment'))
        refuse('no-guns', 'You hold no gun emplacement.', 'MAP-30');
      requireNoTable(battle, 'MAP-30');
      if (battle.bombardments[seat]) refuse('rolled', 'The bombardment has been rolled.', 'MAP-30');
      const { bombardmentHitsOn: hitsOn, bombardmentWounds: wounds } = state.settings;
      const shellings = preliminaryBombardment(dice, targets, { hitsOn, wounds });
      announce({ type: 'bombardment-rolled', battle: battle.id, seat, shellings });
    },
  }),

  /** MAP-31. */
  'roll-teleport': campaignCommand({
    by: 'seat',
    args: inBattle.extend({ unit: line(210), models: z.int().min(1).max(100) }),
    run({ state, dice, announce }, { seat, unit, models, ...args }) {
      const battle = unfoughtBattleOf(state, { ...args, seat });
      if (!hasBenefit(state, seat, 'teleporter'))
        refuse('no-teleporter', 'You hold no Mechanicus complex.', 'MAP-31');
      requireNoTable(battle, 'MAP-31');
      if (battle.teleports.some((earlier) => earlier.seat === seat && earlier.unit === unit)) {
        refuse('rolled', `${unit} has already teleported.`, 'MAP-31');
      }
      const die = d6(dice, 'teleporter');
      const modelDice = die === 1 ? Array.from({ length: models }, () => d6(dice, 'wound')) : [];
      const wounds = modelDice.filter((face) => face >= 4).length;
      announce({
        type: 'teleport-rolled',
        battle: battle.id,
        teleport: { seat, unit, die, modelDice, wounds },
      });
    },
  }),
};
