import { battleSetupSchema } from '../../src/battle/lobby/setup.ts';
import { reach, task } from '../../src/battle/procedure.ts';
import { tableReportOf } from '../../src/battle/table-report.ts';
import { Bout } from '../../src/bots/battle/bout.ts';
import { REGISTRY } from '../../src/games/battle.ts';
import { starCampaign } from '../../src/games/star-campaign/game.ts';
import { tabletop } from '../../src/games/star-campaign/table/tabletop.ts';
import { SPECTATOR } from '../../src/kernel/audience.ts';
import { logOf } from '../../src/kernel/history.ts';
import { Rehearsal } from '../../src/kernel/rehearsal.ts';
import { tableSetUp } from '../../src/season/table-set-up.ts';
import { listOf, SIDES, skirmish } from './skirmish.ts';
import { frontSetup, landing } from './star-front.ts';

const ORGANISER = { id: 'organiser', name: 'Organiser' };

/** A star campaign in memory, with an organiser who acts for everyone. A die that is not named shows 4. */
export class War {
  constructor(setup, names) {
    this.rehearsal = new Rehearsal(starCampaign, setup, ORGANISER);
    for (const name of names) this.run({ type: 'add-seat', name });
  }

  get campaign() {
    return this.rehearsal.match.state;
  }

  get battle() {
    return this.campaign.battles.b1;
  }

  /** `faces` may also be `Dice`. */
  run(action, faces = {}) {
    const roll = (purpose, sides) =>
      Math.min(sides, faces[purpose.replace(/ (for|at|in) .*/, '')] ?? 4);
    const byHost = ['open-table', 'table-report'].includes(action.type);
    this.rehearsal.run(action, { person: ORGANISER, dice: faces.roll ? faces : { roll }, byHost });
    return this;
  }

  answer(start, seat, answer, faces) {
    const { id } = this.rehearsal.match
      .openPrompts()
      .find((prompt) => prompt.id.includes(start) && prompt.seats.includes(seat));
    return this.run({ type: 'answer', prompt: id, seat, answer }, faces);
  }

  /** A find, given to one of a seat's units. */
  give(seat, find, unit, faces) {
    this.run({ type: 'give-find', seat, army: 'primary', find }, faces);
    return this.answer('bearer', seat, unit);
  }

  setUp(bot = 'rush', id = 'b1') {
    return tableSetUp(tabletop, this.campaign, this.campaign.battles[id], 'bots', { bot });
  }

  /** A battle of its, between bots. */
  bout(seed, { bot, id, ...changes } = {}) {
    return new Bout(
      battleSetupSchema.parse({ ...this.setUp(bot, id).setup, ...changes }),
      `${seed}`,
    );
  }

  /** Takes the report of a table's battle that has ended. */
  report(ended, battle = 'b1', faces = {}) {
    const { sides } = this.campaign.battles[battle];
    const seats = Object.fromEntries(ended.seats.map(({ id }, at) => [id, sides[at]]));
    const report = { ...tableReportOf({ ...ended, origin: { seats } }), refereed: true };
    this.run({ type: 'open-table', battle, game: 'table', real: ended.table.real });
    return this.run({ type: 'table-report', battle, from: 'table', report }, faces);
  }

  /** The same, and plays the turn out. */
  hear(ended, faces) {
    this.report(ended);
    for (const seat of Object.keys(this.campaign.realms)) this.answer('ready', seat, {}, faces);
    return this;
  }
}

/**
 * Armies that have all landed at the port, where the last of them holds and defends. `before` acts
 * ahead of their orders, and `faces` are for the dice that those bring on.
 */
export function meeting(armies, { races = [], planetstrike, before, faces, ...setup } = {}) {
  const war = new War(
    frontSetup(setup),
    armies.map((_, at) => SIDES[at] ?? `side ${at + 1}`),
  );
  const seats = Object.keys(war.campaign.seats);
  races.forEach((race, at) => void war.run({ type: 'choose-race', seat: seats[at], race }));
  war.run({ type: 'start' });
  war.run({
    type: 'amend-location',
    location: 'port',
    controller: seats.at(-1),
    stored: setup.stored,
  });
  before?.(war);
  armies.forEach((units, at) => {
    war.answer('orders', seats[at], landing(units, { planetstrike }), faces);
  });
  return war;
}

const prepare = task('prepare', (referee) => reach(referee, 'beforeDeployment'));
const deployed = task('deployed', (referee) => {
  referee.announce({ type: 'tallied', name: '_deployed', count: 1 });
  reach(referee, 'afterDeployment');
});

/** A skirmish has no set-up, so this gives it the moments before and after deployment. */
const drilled = {
  id: 'STAR-45',
  name: 'Drill',
  setsUp: () => [prepare()],
  precedes: ({ battle }, { procedure }) =>
    procedure === 'phase' && !battle.tallies._deployed ? [deployed()] : undefined,
};

/**
 * A `skirmish` under the rules that a star campaign gives its table: red (p1) attacks blue (p2).
 * `war` is for `meeting`, and `prepare` acts on the campaign once the battle is drawn.
 */
export function starSkirmish({ war: terms, prepare: act, ...position }) {
  const armies = SIDES.filter((side) => position[side]).map(
    (side) => listOf(side, position[side]).units,
  );
  const war = meeting(armies, terms);
  act?.(war);
  const { extraRules, settings, mission } = war.setUp().setup;
  const game = skirmish({
    registry: { ...REGISTRY, procedures: [...REGISTRY.procedures, prepare, deployed] },
    ...{ extraRules, tracked: true },
    ...(position.fromStart
      ? { mission: REGISTRY.missions[mission] }
      : { rules: [drilled], extraRules: extraRules.filter(({ rule }) => rule !== 'STAR-31') }),
    ...position,
    settings: { ...settings, ...position.settings },
  });
  return Object.assign(game, { war });
}

/** Answers each question about where a facility goes with the next of these places, and any other as is usual. */
export function placing(game, ...places) {
  while (game.battle.stage === 'setting-up' || game.battle.choice?.title.includes('unfurled')) {
    const { type } = game.battle.choice;
    const [x, y] = type === 'pick' ? [] : (places.shift() ?? []);
    if (x === undefined) game.usual();
    else game.answer(type === 'point' ? { x, y } : { to: { x, y } });
  }
  return game;
}

export function concede(game, seat) {
  return game.command({ type: 'concede', seat }).battle;
}

/** The log of a war, as that seat reads it. */
export function linesOf({ rehearsal }, seat) {
  return logOf(rehearsal.match, rehearsal.moments, { ...SPECTATOR, seats: [seat] });
}

/** Settles the first battle for `winner`, takes in each seat's casualties, and plays the turn out. */
export function settle(war, winner, casualties = {}, faces = {}) {
  const { sides } = war.battle;
  const scores = Object.fromEntries(sides.map((seat) => [seat, Number(seat === winner)]));
  war.run({ type: 'decide', battle: 'b1', ruling: { how: 'fought', claim: { scores } } });
  for (const seat of sides) war.answer('casualties', seat, casualties[seat] ?? [], faces);
  for (const seat of sides) war.answer('ready', seat, {}, faces);
  return war;
}
