import { expect, test } from 'vitest';
import { BLANKS, realSetup, TablePhone } from '../../../test/support/real-table.ts';
import { SAMPLE_ARMIES } from '../../forces/samples/sample-armies.ts';
import { REGISTRY } from '../../games/battle.ts';
import { pick, seededDice } from '../../kernel/dice.ts';
import { Refusal } from '../../kernel/refusal.ts';
import { deedsOf, offersOf, targetsOf } from '../deeds.ts';
import { NOWHERE } from '../table/real/survey.ts';
import { factsOf } from './commands.ts';
import { curbsOn } from './curbs.ts';
import { momentOf } from './going-on.ts';

const SEEDS = Number(process.env.COMPANION_SEEDS ?? 1);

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

const games = Object.keys(REGISTRY.missions)
  .filter((id) =>
    ['Strike Force', REGISTRY.missions.standard.family].includes(REGISTRY.missions[id].family),
  )
  .flatMap((mission, at) => Array.from({ length: SEEDS }, (_, seed) => [mission, at * 100 + seed]));

test.each(games)(
  'CLUB-13: %s, seed %i, is played to its end at a real table by tapping at random',
  (mission, seed) => {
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
    expect(phone.battle.stage).toBe('finished');
  },
);
