import { ok, deepStrictEqual as same } from 'node:assert';
import { standingsOf } from '../../src/games/map-campaign/score.ts';
import { isPending } from '../../src/season/season.ts';

const plain = (value) => JSON.parse(JSON.stringify(value));

function checkSectors({ holdings, territories, battles, seats, settings }) {
  for (const [id, { controller, fortification, battle }] of Object.entries(holdings)) {
    const holders = Object.keys(territories).filter((seat) => territories[seat].includes(id));
    const pending = Object.values(battles).filter((each) => each.sector === id && isPending(each));
    same(holders, controller ? [controller] : [], `${id} is in its controller's territory alone`);
    same(
      pending.map((each) => each.id),
      battle ? [battle] : [],
      `MAP-12: one battle at ${id}`,
    );
    ok(!controller || controller in seats, `${id} is held by a player`);
    ok(fortification <= (controller ? settings.fortificationLevels : 0), `MAP-14 at ${id}`);
  }
}

function checkBattles({ battles, holdings, turn, status }) {
  for (const battle of Object.values(battles).filter(isPending)) {
    const { id, sides, waiting, against, sector } = battle;
    const { controller } = holdings[sector];
    ok(status === 'running', `MAP-23: ${id} gets its time`);
    ok(turn <= battle.turn + 1, `MAP-11: ${id} is not overdue`);
    same(new Set([...sides, ...waiting]).size, 2 + waiting.length, `nobody is twice in ${id}`);
    same(sides.includes(controller), against === 'controller', `MAP-13: the controller in ${id}`);
  }
}

/** Worked out from the rulebook's own numbers, so only for the default scoring. */
function checkScores(campaign) {
  const HELD = { firebase: 2, spaceport: 0, 'gun-emplacement': 0, 'mechanicus-complex': 0 };
  for (const { seat, vp } of standingsOf(campaign)) {
    const held = Object.values(campaign.sectors)
      .filter(({ id }) => campaign.holdings[id].controller === seat)
      .map(({ special, hive, bonusVp = 0 }) => (HELD[special] ?? (hive ? 2 : 1)) + bonusVp);
    const bounties = Object.values(campaign.battles).filter(
      ({ against, sector, result }) =>
        against === 'guard' &&
        result?.winner === seat &&
        ['tyranid-hive', 'chaos-warband'].includes(campaign.sectors[sector].special),
    );
    const earned = held.reduce((sum, each) => sum + each, bounties.length);
    same(vp, earned + (campaign.adjustments[seat] ?? 0), `MAP-21: the score of ${seat}`);
  }
}

function checkVeterans({ veterans, settings: { experience } }) {
  for (const { name, points, honours } of Object.values(veterans).flat()) {
    const most = experience.system === 'points' ? points / experience.perHonour : Infinity;
    ok(points >= 0 && honours.length <= most, `CORE-113: the honours of ${name}`);
    same(new Set(honours.map((each) => each.name)).size, honours.length, `CORE-114: ${name}`);
  }
}

/** Any game is the same after a restart. */
export function checkRestart(rehearsal) {
  const { state, frames } = rehearsal.match;
  const reopened = rehearsal.reopened();
  const prompts = rehearsal.match.openPrompts();
  same(plain([reopened.state, reopened.frames]), plain([state, frames]));
  same(reopened.openPrompts(), prompts);
  same(new Set(prompts.map(({ id }) => id)).size, prompts.length, 'prompts have ids of their own');
}

/** What holds of a map campaign between any two commands. */
export function checkCampaign(rehearsal) {
  const { state } = rehearsal.match;
  checkRestart(rehearsal);
  checkSectors(state);
  checkBattles(state);
  checkScores(state);
  checkVeterans(state);
}
