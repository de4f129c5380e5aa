import { whyNot } from '../../../battle/deeds.ts';
import type { Deed } from '../../../battle/state/acts.ts';
import type { Battle, Phase } from '../../../battle/state/battle.ts';
import { counted } from '../../../forces/checks/wording.ts';
import type { Prompt } from '../../../kernel/prompt.ts';
import type { RuleId } from '../../../kernel/refusal.ts';
import { andList } from '../../../season/words.ts';
import { commands, type Intent, isReady } from './hand.ts';
import { prospectOf } from './prospects.ts';
import type { Play } from './use-play.ts';

export interface Hint {
  message: string;
  rule?: RuleId;
}

const PHASES: Record<Phase, { deed: Deed; start: string; spent: string }> = {
  movement: {
    deed: 'move',
    start: 'Drag a ringed unit to move it, or tap it and then the ground.',
    spent: 'Nothing more can move.',
  },
  shooting: {
    deed: 'shoot',
    start: 'Tap a ringed unit to see its targets. Others may run instead.',
    spent: 'Nothing more can shoot. Select a unit to run with it, or end the phase.',
  },
  assault: {
    deed: 'assault',
    start: 'Tap a ringed unit to see whom it can assault.',
    spent: 'Nothing more can assault. End your turn, and any combats are fought.',
  },
};

const DOING: Record<string, string> = {
  deploy: 'to deploy',
  choice: 'to choose',
  proposal: 'to agree a change',
};

export function waitingFor(battle: Battle, prompt: Prompt | undefined): string {
  const names = battle.seats.filter(({ id }) => prompt?.seats.includes(id)).map(({ name }) => name);
  if (prompt && prompt.kind !== 'phase' && !DOING[prompt.kind])
    return `Waiting for ${andList(names) || 'the game master'}: ${prompt.title.replace(/(?<!\?)$/, '.')}`;
  if (battle.choice?.interrupts) return `Waiting for ${andList(names)}, whose unit has a shot.`;
  const doing = DOING[prompt?.kind ?? ''] ?? `to finish the ${battle.phase} phase`;
  return `Waiting for ${andList(names)} ${doing}.`;
}

/** The unit in hand has nothing to shoot at, and could run. */
export function couldRunInstead({ order, orders }: Intent): boolean {
  return order?.targets?.length === 0 && orders.some(({ id }) => id === 'run');
}

function orderHint({ duty: { field }, hand, intent }: Play): Hint | undefined {
  const { unit, order, target } = intent;
  if (!unit || !order) return undefined;
  if (order.offer?.barred) return { message: order.offer.barred, rule: order.offer.rule };
  if (isReady(intent)) {
    const prospect = target && prospectOf(field, unit, order, target, hand.weapons);
    const { offer } = order;
    if (offer && !target) return { message: offer.about, rule: offer.rule };
    if (order.deed === 'embark' && target)
      return { message: `${unit.name} is ready to board ${target.name}.` };
    const against = target ? ` against ${target.name}` : ' is ready';
    return { message: `${unit.name}${against}${prospect ? `: ${prospect}` : ''}.` };
  }
  const barred = target && order.deed && whyNot(field, unit, order.deed, target);
  if (barred) return barred;
  if (order.targets?.length)
    return { message: `Tap one of the targets marked in red for ${unit.name}.` };
  const runs = couldRunInstead(intent);
  return { message: `${unit.name} has no target.${runs ? ' It can run instead.' : ''}` };
}

function phaseHint(play: Play, phase: Phase): Hint {
  const { duty, intent, ready } = play;
  const { deed, start, spent } = PHASES[phase];
  const { unit } = intent;
  const ordered = orderHint(play);
  if (ordered) return ordered;
  const barred = unit && !play.resting && commands(duty, unit) && whyNot(duty.field, unit, deed);
  if (barred) return barred;
  const arriving = ready.filter(({ where }) => where === 'reserve').length;
  if (arriving > 0) return { message: `${counted(arriving, 'unit')} must arrive. Tap Next unit.` };
  return { message: ready.length > 0 ? start : spent };
}

/** What to do next, for a player who is being asked. */
export function hintOf(play: Play): Hint {
  const { duty, intent } = play;
  const { phase, choice } = duty.field.battle;
  const { errand, plan, singly } = intent;
  const kind = duty.prompt?.kind;
  if (plan?.refusal) return { message: plan.refusal };
  if (errand && plan && !errand.usual)
    return { message: `Tap ${errand.verb}, or pick somewhere else.` };
  if (singly && play.hand.model !== undefined)
    return { message: 'Tap where that model should stand.' };
  if (errand) return { message: errand.hint };
  if (play.hand.band)
    return { message: 'Tap the units that are to move together, or drag a box round them.' };
  if (kind === 'proposal') return { message: 'Agree to the change by hand, or refuse it.' };
  if (kind === 'choice' && choice) return { message: choice.title, rule: choice.rule };
  if (kind === 'phase' && phase) return phaseHint(play, phase);
  const { units, active } = duty.field.battle;
  if (!units.some(({ side, where }) => side === active && where === 'table'))
    return { message: 'Tap any unit to change how it arrives, then tap Done.' };
  return { message: 'Drag any unit to change its place, then tap Done.' };
}
