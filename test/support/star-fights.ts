import { expect } from 'vitest';
import { seatedAt } from '../../src/bots/simulator.ts';
import { admiralAnswer, diplomacy } from '../../src/bots/star-campaign/admiral.ts';
import { enlist } from '../../src/bots/star-campaign/simulation.ts';
import { generateStarMap } from '../../src/games/star-campaign/map/generate.ts';
import { FACILITIES } from '../../src/games/star-campaign/tables/facilities.ts';
import { FINDS } from '../../src/games/star-campaign/tables/finds.ts';
import { pick, seededDice } from '../../src/kernel/dice.ts';
import { playSoundly } from './bot-games.ts';
import { War } from './star-table.ts';

const WEARABLE = FINDS.filter(({ bearer }) => ['unit', 'character', 'vehicle'].includes(bearer));

/** Everybody starts at one planet, and every location is built up, so that battles come early and have much in them. */
function crowdedMap(players, dice) {
  const map = generateStarMap({ players, seed: `${dice.roll('map', 1e6)}` });
  for (const location of map.planets.flatMap(({ locations }) => locations)) {
    const kinds = [1, 2, 3].map(() => pick(dice, 'facility', FACILITIES.slice(0, -1)));
    const allowed = kinds.filter(({ id }) => id !== 'spaceport' || location.size !== 'small');
    location.facilities = { bastion: 3, ...Object.fromEntries(allowed.map(({ id }) => [id, 1])) };
    location.facilities.bastion =
      allowed.filter(({ duties }) => duties.includes('is-a-gun')).length || 1;
  }
  return { ...map, starts: Array(players).fill(map.starts[0]) };
}

/**
 * A campaign of bots in which every battle is fought soundly on a table, and its report settles it.
 * `met` has the rule of everything that was rolled or remarked there.
 */
export function fightCampaign(number, { players = 4, turns = 4, bot = 'rush' } = {}) {
  const dice = seededDice(`star-${number}`);
  const settings = { turns, limitFacilities: false };
  const war = new War(
    { title: 'A war', zone: 'UTC', map: crowdedMap(players, dice), settings },
    [],
  );
  for (const action of enlist(Array.from({ length: players }, (_, at) => `Bot ${at}`)))
    war.run(action, dice);
  for (const seat of Object.keys(war.campaign.seats))
    for (const { id } of [1, 2, 3].map(() => pick(dice, 'find', WEARABLE)))
      war.run({ type: 'give-find', seat, army: 'primary', find: id }, dice);

  const met = new Set();
  let battles = 0;
  function fight(id) {
    const bout = war.bout(`${number}-${id}`, { bot, id });
    const events = playSoundly(bout, `campaign ${number}, battle ${id}`);
    const { mission, result, seats } = bout.match.state;
    for (const rule of [mission, ...events.map((event) => event.rule)]) met.add(rule);
    const { sides } = war.campaign.battles[id];
    const winner = sides[seats.findIndex(({ side }) => side === result.winner)];
    const { status, result: entered } = war.report(bout.match.state, id, dice).campaign.battles[id];
    expect([status, entered.winner]).toEqual(['settled', winner]);
    battles++;
  }

  while (war.campaign.status !== 'finished') {
    const { match } = war.rehearsal;
    const open = match.openPrompts().find(({ answered, kind }) => !answered && kind !== 'command');
    if (open.kind === 'result') {
      fight(open.subject);
      continue;
    }
    const { viewer, prompt } = seatedAt(match, open);
    const view = war.rehearsal.view(viewer);
    const [seat] = prompt.seats;
    if (prompt.kind === 'ready')
      for (const action of diplomacy(view, seat, dice)) war.run(action, dice);
    const answer = admiralAnswer(view, prompt, dice);
    const type = answer === undefined ? 'apply-default' : 'answer';
    war.run({ type, prompt: prompt.id, seat, answer }, dice);
  }
  return { battles, met };
}
