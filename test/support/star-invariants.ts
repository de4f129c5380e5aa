import { ok, deepStrictEqual as same } from 'node:assert';
import { isPending } from '../../src/season/season.ts';

const distinct = (things, message) => same([...new Set(things)], things, message);

function checkArmies({ locations, planets }, { seat, armies, ships, fixed, primaryHq }) {
  const all = Object.values(armies);
  for (const { name, at, role, parent } of all) {
    const places = [at.location in locations, at.ship in ships].filter(Boolean);
    same([places.length, Object.keys(at).length], [1, 1], `${seat}'s ${name} is in one place`);
    ok(!at.ship || role === 'primary' || role === 'secondary', `STAR-21: ${name} stays down`);
    ok(role !== 'scouts' || parent in armies, `STAR-18: ${name} belong to an army`);
  }
  for (const { name, planet, journey } of Object.values(ships)) {
    ok(planet in planets !== Boolean(journey), `STAR-24: ${seat}'s ${name} is in one place`);
  }
  distinct(
    all.flatMap(({ at }) => at.ship ?? []),
    `STAR-24: a ship of ${seat} has one army`,
  );
  const units = all.flatMap((army) => army.units.map(({ id }) => id));
  distinct(units, `a unit of ${seat} is in one army`);
  for (const id of Object.keys(fixed)) ok(units.includes(id), `STAR-14: ${seat} has ${id}`);

  const [primary, another] = all.filter(({ role }) => role === 'primary');
  ok(primary && !another && ships.flagship, `STAR-8: ${seat} has a primary army and ship`);
  ok(!primaryHq || primary.units.some(({ id }) => id === primaryHq), `STAR-12: ${seat}'s HQ`);
}

function checkControl({ sites, realms }) {
  for (const [id, { controller, neutral, stored }] of Object.entries(sites)) {
    ok(!(controller && neutral), `${id} has one holder`);
    ok(!controller || controller in realms, `${id} is held by a player`);
    ok(Number.isInteger(stored) && stored >= 0, `STAR-58: the dump at ${id} holds ${stored}`);
  }
  for (const { seat, held, allies } of Object.values(realms)) {
    const controlled = Object.keys(sites).filter((id) => sites[id].controller === seat);
    same(held.toSorted(), controlled.sort(), `${seat} holds what they control`);
    for (const ally of allies) ok(realms[ally].allies.includes(seat), 'STAR-36: both are allies');
  }
}

function checkBattles({ battles, turn, phase }) {
  for (const battle of Object.values(battles)) {
    distinct(battle.sides, `nobody is twice in ${battle.id}`);
    const isDue = phase === 'battles' && battle.turn === turn;
    ok(isDue || !isPending(battle), `STAR-32: ${battle.id} is not overdue`);
  }
}

/** What holds of a star campaign between any two commands. */
export function checkStarCampaign(campaign) {
  for (const realm of Object.values(campaign.realms)) checkArmies(campaign, realm);
  checkControl(campaign);
  checkBattles(campaign);
}
