import { factsOf } from '../../src/battle/companion/commands.ts';
import { offersOf } from '../../src/battle/deeds.ts';
import { reach, task } from '../../src/battle/procedure.ts';
import { giveZone, quarters } from '../../src/battle/set-up/zones.ts';
import { gameTurns, phase, playerTurn } from '../../src/battle/turn/sequence.ts';
import { destroy } from '../../src/battle/wounds/casualties.ts';
import { REGISTRY } from '../../src/games/battle.ts';
import { formTeams } from '../../src/games/kill-team/battle/set-up.ts';
import { scriptedDice } from '../../src/kernel/dice.ts';
import { row, skirmish } from './skirmish.ts';

const PHASES = ['movement', 'shooting', 'assault'];
const TABLE = { width: 48, depth: 48 };

function equipped(game) {
  const offers = (name) => offersOf(game.field, game.unit(name));
  return Object.assign(game, {
    offer: (name, id) => offers(name).find((each) => each.id === id),
    special: (unit, id, script, target) => game.act({ do: 'special', unit, id, target }, script),
    marker: (id) => game.battle.markers.find((marker) => marker.id === id),
    at: (name) => [game.models(name)[0].x, game.models(name)[0].y],
    bulletins: () =>
      game.field.rules.on.bulletins
        .flatMap((rule) => rule.bulletins(game.field) ?? [])
        .map(({ text }) => text),
    said: () => game.log.map(({ text }) => text),
    /** Taps the fact with that label. */
    tell(group, label, script) {
      const { id } = factsOf(game.field).find(
        (fact) => fact.group === group && fact.label === label,
      );
      return game.command({ type: 'fact', id }, script, 'p1');
    },
    /** Passes until so many player turns have ended, or something is asked. */
    endTurns(count = 1, script = {}) {
      const dice = scriptedDice(script);
      const begun = () => game.events.filter(({ type }) => type === 'turn-began').length;
      for (const last = begun() + count; game.prompt?.kind === 'phase' && begun() < last; )
        game.done({ roll: dice.roll });
      dice.finish();
      return game;
    },
  });
}

function varied(mission, figures = {}) {
  const changed = Object.entries(figures).map(([name, usual]) => [
    name,
    { ...mission.figures[name], usual },
  ]);
  return { ...mission, figures: { ...mission.figures, ...Object.fromEntries(changed) } };
}

/** A mission from its first roll, on a bare table. */
export function fromTheStart(id, { figures, table, ...rest }) {
  const mission = varied(REGISTRY.missions[id], figures);
  return equipped(skirmish({ mission, fromStart: true, table: { ...TABLE, ...table }, ...rest }));
}

/**
 * Red's turn in a mission, with the squads broken up: red has the bottom left quarter. A squad is
 * `{ models, at, aboard, dead }`, where the last `dead` of it have fallen. `holds` gives a marker's id
 * for a model's name, and `locked` pairs of names.
 */
export function teams(id, position) {
  const { phase: first = 'movement', turn = 1, markers = [], holds = {}, locked = [] } = position;
  const squads = { ...position.red, ...position.blue };
  const stand = task('stand', (referee) => {
    const { battle } = referee;
    const named = (name) => battle.units.find((unit) => unit.name === name);
    for (const side of [0, 1]) giveZone(referee, side, quarters(battle.table, 9)[2 * side]);
    reach(referee, 'beforeDeployment');
    for (const [name, { at = [0, 0], aboard, dead = 0 }] of Object.entries(squads)) {
      const squad = battle.units.filter(({ bought }) => bought.squad === name);
      const places = typeof at[0] === 'number' ? row(at, squad.length) : at;
      for (const [place, unit] of squad.entries()) {
        const [x, y] = places[place];
        const steps = [{ model: unit.models[0].id, x, y, facing: 0 }];
        referee.announce({ type: 'moved', unit: unit.id, gait: 'deploys', steps, distance: 0 });
        if (aboard)
          referee.announce({
            type: 'sent',
            unit: unit.id,
            where: 'aboard',
            host: named(aboard).id,
          });
        if (place >= squad.length - dead) destroy(referee, unit);
      }
    }
    reach(referee, 'afterDeployment');
    for (const marker of markers) {
      const holder = named(Object.keys(holds).find((name) => holds[name] === marker.id));
      const held = holder && { heldBy: holder.id, side: holder.side };
      referee.announce({ type: 'marker-set', marker: { ...marker, ...held } });
    }
    for (const [one, other] of locked)
      referee.announce({ type: 'engaged', unit: named(one).id, foe: named(other).id });
  });
  const play = task('play', (referee) => {
    referee.announce({ type: 'turn-began', turn, side: 0 });
    const phases = PHASES.slice(PHASES.indexOf(first)).map(phase);
    referee.queue(...phases, playerTurn({ turn, side: 1, first: false }), end(), gameTurns());
  });
  const end = task('end', (referee) => reach(referee, 'gameTurnEnds'));
  const usual = varied(REGISTRY.missions[id], position.figures);
  const procedures = [...usual.procedures, stand, play, end];
  const mission = { ...usual, setUp: [formTeams(), stand()], sequence: play(), procedures };
  const table = { ...TABLE, ...position.table };
  return equipped(skirmish({ ...position, mission, fromStart: true, table }));
}
