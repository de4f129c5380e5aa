import { mapped, plus } from '../../kernel/arrays.ts';
import { applyPatch } from '../../kernel/patch.ts';
import { must } from '../../kernel/refusal.ts';
import { detach, reunite } from './apply-parts.ts';
import { applyToUnit, enlist, expireMarks } from './apply-units.ts';
import { type Battle, unitOf } from './battle.ts';
import { recast } from './cast.ts';
import type { BattleEvent } from './events.ts';
import { withPaper } from './papers.ts';
import { forgetReckonings } from './reckonings.ts';

export function beginBattle(first: BattleEvent): Battle {
  if (first.type !== 'battle-founded') throw new Error('A battle must begin by being founded');
  const { type: _, forces, ...terms } = first;
  return {
    stage: 'mustering',
    // Not first: Node gives an object that opens with a spread and then grows a shape of its own.
    ...terms,
    kits: forces.kits,
    units: mapped(forces.units, enlist),
    markers: [],
    order: terms.sides.map(({ id }) => id),
    turn: 0,
    active: 0,
    phase: null,
    ready: [],
    trail: [],
    choice: null,
    asked: 0,
    answers: [],
    proposal: null,
    proposals: 0,
    tallies: {},
    result: null,
  };
}

/** Replaces the item with that id, adds it, or with `null` removes it. */
function withItem<Item extends { id: string | number }>(
  items: readonly Item[],
  id: Item['id'],
  item: Item | null,
): Item[] {
  const at = items.findIndex((each) => each.id === id);
  return items.toSpliced(at < 0 ? items.length : at, 1, ...(item ? [item] : []));
}

const KEEP_TRAIL = new Set<BattleEvent['type']>([
  'marked',
  'unmarked',
  'left',
  'joined',
  'taken-back',
  'answers-used',
  'ready',
  'seat-changed',
  'filed',
]);

/** Anything else may have been decided on the strength of a move, which must then stand. */
function keepsTrail(event: BattleEvent): boolean {
  return event.type === 'moved' ? event.trail !== undefined : KEEP_TRAIL.has(event.type);
}

export function applyBattle(battle: Battle, event: BattleEvent): void {
  const { type } = event;
  if (type !== 'undone' && battle.trail.length > 0 && !keepsTrail(event)) battle.trail = [];
  // These are for the log alone.
  if (type === 'rolled' || type === 'remarked' || type === 'fired' || type === 'burst') return;
  forgetReckonings();

  switch (type) {
    case 'battle-founded':
      break;
    case 'undone':
      applyPatch(battle, event.patch);
      recast(battle);
      break;
    case 'seat-changed':
      battle.seats = withItem(battle.seats, event.seat.id, event.seat);
      break;
    case 'moved-in':
      battle.founder = event.founder;
      break;
    case 'side-changed':
      battle.sides = withItem(battle.sides, event.side.id, event.side);
      break;
    case 'mustered':
      battle.kits = event.kits;
      battle.units = mapped(event.units, enlist);
      recast(battle);
      break;
    case 'lists-checked':
      battle.checks = event.checks;
      break;
    case 'reinforced':
      battle.kits = [...battle.kits, ...event.kits];
      battle.units.push(...event.units.map(enlist));
      recast(battle);
      break;
    case 'terrain-laid':
      battle.table = { ...battle.table, ...event.size, theme: event.theme, terrain: event.terrain };
      recast(battle);
      break;
    case 'terrain-changed':
      battle.table = {
        ...battle.table,
        terrain: withItem(battle.table.terrain, event.id, event.piece),
      };
      if (event.piece?.feature) recast(battle);
      break;
    case 'ready':
      battle.ready = plus(battle.ready, event.seat);
      break;
    case 'unready':
      battle.ready = [];
      break;
    case 'set-up-began':
      battle.stage = 'setting-up';
      break;
    case 'mission-set':
      battle.mission = event.mission;
      if (event.deployment) battle.deployment = event.deployment;
      recast(battle);
      break;
    case 'order-set':
      battle.order = event.order;
      break;
    case 'deployment-began':
      battle.active = event.side;
      battle.ready = [];
      break;
    case 'marker-set':
      battle.markers = withItem(battle.markers, event.marker.id, event.marker);
      break;
    case 'marker-removed':
      battle.markers = withItem(battle.markers, event.id, null);
      break;
    case 'turn-began':
      battle.stage = 'playing';
      battle.turn = event.turn;
      battle.active = event.side;
      battle.phase = null;
      for (const unit of battle.units) {
        // Every turn is the own turn of what nobody owns.
        const own = event.shared || unit.side === event.side || unit.side === null;
        expireMarks(unit, own ? 'own-turn' : 'turn-end');
      }
      break;
    case 'activated':
      battle.active = event.side;
      break;
    case 'phase-began':
      battle.phase = event.phase;
      battle.ready = [];
      for (const unit of battle.units) {
        expireMarks(unit, 'phase-end');
        unit.losses.melee = 0;
        unit.losses.other = 0;
      }
      break;
    case 'detached':
      detach(battle, event);
      break;
    case 'reunited':
      reunite(battle, event);
      break;
    case 'filed':
      battle.papers = withPaper(battle.papers, event.id, event.paper);
      break;
    case 'settings-changed':
      battle.settings = event.settings;
      break;
    case 'question-withdrawn':
      battle.choice = null;
      battle.answers = [];
      break;
    case 'tallied':
      battle.tallies[event.name] = event.count;
      break;
    case 'asked':
      battle.choice = event.choice;
      battle.asked++;
      break;
    case 'answered': {
      const { title, unit } = must(battle.choice, 'choice');
      battle.answers.push({ title, unit, answer: event.answer });
      battle.choice = null;
      break;
    }
    case 'answers-used':
      battle.answers = [];
      break;
    case 'proposed':
      battle.proposal = event.proposal;
      battle.proposals = event.proposal.number;
      break;
    case 'proposal-closed':
      battle.proposal = null;
      break;
    case 'ended':
      Object.assign(battle, { stage: 'finished', phase: null, choice: null, proposal: null });
      battle.result = event.result;
      break;
    default:
      applyToUnit(battle, unitOf(battle, event.unit), event);
  }
}
