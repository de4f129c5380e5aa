import { type Battle, battlesOfTurn, winnersOf } from '../battles/battle.ts';
import { byInitiative } from '../campaign.ts';
import { takeDefaults } from '../decisions/question.ts';
import { armiesByLocation } from '../deployment.ts';
import type { CampaignPlay } from '../events.ts';
import { type Capture, ruin, settleControl } from './control.ts';
import { makeFind, search } from './discoveries.ts';
import { survey } from './fog.ts';
import { fixSupply } from './new-supply.ts';
import { heal, recover } from './recovery.ts';
import { fallBack, recallScouts } from './retreats.ts';
import { tableauOf } from './tableau.ts';
import { arrive, driftHulks } from './voyages.ts';
import { finishWorks, prosper } from './works.ts';

function changeControl(play: CampaignPlay, battles: readonly Battle[]): Capture[] {
  const posted = armiesByLocation(play.state);
  const fought = new Map(battles.map((battle) => [battle.location, battle]));
  return Object.keys(play.state.locations).flatMap((id) => {
    const armies = posted.get(id);
    return (armies && settleControl(play, id, armies, fought.get(id))) ?? [];
  });
}

/** STAR-65. Ruling: the first to win aboard a hulk makes a find for certain, and the hulk then breaks up. */
function plunderHulks(play: CampaignPlay, raids: readonly Battle[]): void {
  const { state } = play;
  const winners = raids.flatMap((raid) =>
    (state.fields[raid.id]?.forces ?? [])
      .filter(({ seat }) => winnersOf(raid).includes(seat))
      .map((force) => ({ ...force, planet: raid.planet })),
  );
  for (const { planet, ...force } of byInitiative(state, winners)) {
    const hulk = state.hulks.find((each) => each.planet === planet);
    if (!hulk || !state.realms[force.seat]?.armies[force.army]) continue;
    play.confide([], { type: 'hulks-changed', hulks: state.hulks.filter((each) => each !== hulk) });
    makeFind(play, force);
  }
}

/** STAR-1: recovery, control, retreats, building and razing, discoveries, healing, new supply. */
export function cleanUp(play: CampaignPlay): void {
  const { state } = play;
  takeDefaults(play);
  const seats = Object.keys(state.realms);
  const battles = battlesOfTurn(state).filter(({ result }) => result);
  const of = (kind: Battle['kind']): Battle[] => battles.filter((battle) => battle.kind === kind);
  const sight = survey(play);

  for (const battle of battles) recover(play, battle);
  for (const battle of battles) ruin(play, battle);
  for (const hunt of of('hunt')) recallScouts(play, hunt);
  // Ruling: ships arrive first, in time to take off a beaten army.
  for (const seat of seats) arrive(play, seat);
  const captures = [...changeControl(play, of('location')), ...fallBack(play, of('location'))];
  for (const seat of seats) finishWorks(play, seat);
  for (const seat of seats) prosper(play, seat);
  for (const { location, ...force } of captures) search(play, force, location);
  plunderHulks(play, of('hulk'));
  for (const seat of seats) heal(play, seat);
  driftHulks(play);
  fixSupply(play, true);

  sight.close();
  play.confide([], { type: 'turn-ended', tableau: tableauOf(state) });
}
