import { expect } from 'vitest';
import { factsOf } from '../../src/battle/companion/commands.ts';
import { curbsOn } from '../../src/battle/companion/curbs.ts';
import { momentOf } from '../../src/battle/companion/going-on.ts';
import { deedsOf, offersOf, targetsOf } from '../../src/battle/deeds.ts';
import { NOWHERE } from '../../src/battle/table/real/survey.ts';
import { SAMPLE_ARMIES } from '../../src/forces/samples/sample-armies.ts';
import { REGISTRY } from '../../src/games/battle.ts';
import { pick, seededDice } from '../../src/kernel/dice.ts';
import { Refusal } from '../../src/kernel/refusal.ts';
import { BLANKS, realSetup, TablePhone } from './real-table.ts';

const { missions } = REGISTRY;

export const TAPPED_MISSIONS = Object.keys(missions).filter((id) =>
  [missions.standard.family, missions.recon.family].includes(missions[id].family),
);

/** Whatever the companion has a button for just now. */
function buttons(phone, any) {
  const { battle, field } = phone;
  const { choice, units } = battle;
  if (choice?.type === 'pick') return choice.options.map(({ value }) => phone.answering(value));
  if (choice)
    return [choice.usual, ...(choice.type === 'count' ? [0, choice.most] : [])].map((each) =>
      phone.answering(each),
    );
  const onward = { type: 'go-on', from: momentOf(battle) };
  if (battle.stage !== 'playing') return [onward];
  const subject = any(units.filter(({ where }) => where !== 'destroyed'));
  const unit = subject.id;
  curbsOn(field, subject);
  for (const rule of field.rules.on.bulletins) rule.bulletins(field);
  const acts = deedsOf(field, subject).flatMap((deed) =>
    ['shoot', 'assault', 'embark'].includes(deed)
      ? targetsOf(field, subject, deed).map(({ id }) => ({ do: deed, unit, target: id }))
      : { do: deed, unit, aim: { to: NOWHERE }, to: NOWHERE },
  );
  const orders = offersOf(field, subject).map(({ id, targets }) => ({
    do: 'special',
    unit,
    id,
    target: targets?.[0],
  }));
  const model = subject.models.at(-1)?.id ?? 0;
  const byHand = [
    { type: 'wounds', unit, model, left: 0 },
    { type: 'damage', unit, model, damage: any(['stunned', 'weapon-destroyed', 'explodes']) },
    { type: 'lost', unit, fled: any([true, false]) },
    { type: 'in-combat', unit, foe: any(units).id, is: true },
    { type: any(['falling-back', 'gone-to-ground']), unit, is: true },
    { type: 'joined', unit, host: any(units).id },
  ];
  const facts = factsOf(field).map(({ id }) => ({ type: 'fact', id }));
  return [
    onward,
    any(byHand),
    any([onward, ...facts]),
    ...[...acts, ...orders].map((act) => phone.answering(act)),
  ];
}

/** Four turns at a real table. Some entries are undone, which must leave no trace. */
export function tapAtRandom(mission, seed) {
  const whims = seededDice(seed, 'whims');
  const any = (items) => pick(whims, 'any', items);
  const armies = [
    any(SAMPLE_ARMIES).lists[400],
    any([BLANKS, ...SAMPLE_ARMIES.map(({ lists }) => lists[500])]),
  ];
  const phone = new TablePhone(
    realSetup(armies, { mission, deployment: undefined, settings: { turns: 4 } }),
    seed,
  );
  for (let taps = 0; taps < 1500 && !phone.battle.result; taps++) {
    const action = any(buttons(phone, any));
    const mustBeTaken = phone.battle.choice || action.type === 'go-on';
    const before = JSON.parse(JSON.stringify(phone.battle));
    const { book } = phone;
    try {
      phone.enter(action);
    } catch (error) {
      if (mustBeTaken || !(error instanceof Refusal)) throw error;
    }
    if (phone.book === book || whims.roll('slip', 12) > 1) continue;
    phone.enter({ type: 'undo' });
    expect(phone.battle).toEqual(before);
  }
  return phone.battle;
}
