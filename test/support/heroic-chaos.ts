import { offersOf } from '../../src/battle/deeds.ts';
import { botAction } from '../../src/bots/battle/bout.ts';
import { pick, seededDice } from '../../src/kernel/dice.ts';
import { Refusal } from '../../src/kernel/refusal.ts';
import { matchAfter } from '../../src/kernel/trust.ts';
import { faultsIn, modelIdsOf } from './battle-invariants.ts';
import { band, figures, RIFLE, Story, sentry } from './heroic.ts';

const hush = { ...RIFLE, name: 'Hush', traits: ['silent'] };
const knack = (name, ...effects) => ({ name, effects });
const GIFTS = [
  knack(
    'Tough',
    { effect: 'special-rule', rule: 'feel-no-pain' },
    { effect: 're-roll', roll: 'save' },
  ),
  knack('Quick', { effect: 'bonus', to: 'initiative', by: 3 }, { effect: 'is-spotted', by: -2 }),
];
const captain = figures(1, {
  profile: { w: 3 },
  rules: [{ name: 'Hero', rule: 'independent-character' }],
});
const theft = { to: 'carry-off', prize: 'Bell', at: { x: 24, y: 24 }, edge: 'bottom' };

const written = () => ({
  turns: 4,
  red: [
    {
      units: [
        band('first', [18, 33], [figures(3, { weapons: [hush] }), figures(1, { gifts: GIFTS })], {
          heroic: true,
        }),
        band('captain', [18, 36], captain),
      ],
      objectives: [{ name: 'Bell', secret: true, task: theft }],
    },
    { units: [band('second', [28, 33], figures(3, { weapons: [RIFLE] }), { heroic: true })] },
  ],
  blue: [
    sentry('gate', [18, 24], 90),
    sentry('yard', [28, 24], 45),
    band('mob', [24, 16], figures(6, { weapons: [RIFLE] }), { heroic: true }),
  ],
});

function meddling(battle, any, step) {
  const unit = any(battle.units);
  const model = any([...unit.models, ...unit.fallen, { id: 0 }]).id;
  const at = { x: 14 + (step % 20), y: 14 + ((step * 7) % 20) };
  return any([
    { do: 'place', unit: unit.id, at },
    { do: 'change', change: { what: 'remove', unit: unit.id, model } },
    { do: 'change', change: { what: 'remove', unit: unit.id } },
    { do: 'revive', unit: unit.id, model },
    { do: 'add-models', unit: unit.id, models: figures(1) },
    { do: 'add-unit', seat: any(battle.seats).id, band: band('more', [at.x, at.y], figures(2)) },
    { do: 'alter-model', model, profile: { w: 2 }, weapons: [] },
    {
      do: 'alter-unit',
      unit: unit.id,
      [any(['sentry', 'heroic', 'fallingBack'])]: any([true, false]),
    },
    { do: 'give-ability', models: [model], gift: any(GIFTS) },
  ]);
}

/** Bots play, squads act model by model, and the game master meddles and rewinds at any moment. */
export function playChaos(seed) {
  const [dice, whims] = [seededDice(seed), seededDice(seed, 'whims')];
  const any = (items) => pick(whims, 'any', items);
  const sequence = seed % 2 ? 'ordinary' : 'semi-simultaneous';
  const story = new Story({ ...written(), sequence, real: seed % 5 === 4, begin: false });
  const hopefully = (who, action) => {
    try {
      story.as(who, action, dice);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  };
  for (let step = 0; !story.battle.result; step++) {
    const { battle, prompt, field } = story;
    if (!prompt || step > 5000) throw new Error(`Game ${seed} stalled at step ${step}`);
    const [seat] = prompt.seats;
    const whim = whims.roll('whim', 40);
    const squad = battle.units.find(
      (unit) => unit.seat === seat && offersOf(field, unit).some(({ id }) => id === 'act-alone'),
    );
    if (seat === 'organiser') story.answer(true, dice);
    else if (whim <= 3)
      hopefully('gm', { type: 'amend', amendments: [meddling(battle, any, step)] });
    else if (whim === 4) hopefully('gm', { type: 'undo', plays: any([1, 3]) });
    else if (whim < 20 && squad && prompt.kind === 'phase')
      hopefully(seat, {
        type: 'answer',
        prompt: prompt.id,
        answer: { do: 'special', unit: squad.id, id: 'act-alone' },
      });
    else {
      const seats = battle.seats.map((each) => ({
        ...each,
        bot: any(['sneak', 'rush', 'random']),
      }));
      const action = botAction({ ...battle, seats }, prompt, whims);
      story.as(action.type === 'answer' ? seat : 'gm', action, dice);
    }
    const faults = faultsIn(story.battle, modelIdsOf(story.battle));
    if (faults.length > 0)
      throw new Error(`Game ${seed}: ${faults}, after: ${story.lines.slice(-6).join(' ')}`);
  }
  return {
    played: story.received('gm').view,
    reopened: JSON.parse(JSON.stringify(matchAfter(story.match.game, story.journal).state)),
  };
}
