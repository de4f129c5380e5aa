import { counted } from '../forces/checks/wording.ts';
import type { Line } from '../kernel/game.ts';
import type { RuleId } from '../kernel/refusal.ts';
import { type Battle, kitOf, sideOf } from './state/battle.ts';
import type { Change } from './state/choice.ts';
import type { BattleEvent, Gait, Roll } from './state/events.ts';
import type { ModelId, UnitId } from './state/unit.ts';

const GAITS: Record<Gait, [words: string, rule: RuleId]> = {
  deploys: ['deployed', 'CORE-105'],
  moves: ['moved', 'CORE-8'],
  runs: ['ran', 'CORE-13'],
  assaults: ['assaulted', 'CORE-40'],
  'piles in': ['closed in', 'CORE-42'],
  'falls back': ['fell back', 'CORE-53'],
  consolidates: ['consolidated', 'CORE-51'],
  arrives: ['arrived', 'CORE-76'],
  disembarks: ['disembarked', 'CORE-69'],
  'gives way': ['gave way', 'CORE-73'],
  turns: ['turned', 'CORE-8'],
  adjusts: ['adjusted its move', 'CORE-8'],
  'is moved': ['was moved by hand', 'CLUB-11'],
};

const ARRIVALS = {
  edge: 'went into reserve',
  outflank: 'went into reserve, to outflank',
  'deep-strike': 'went into reserve, to deep strike',
  'first-turn': 'will move on in turn 1',
};

/** With its side's name, where another side has a unit of the same. */
export function unitName(battle: Battle, id: UnitId): string {
  // One whose coming has been undone is still in the log.
  const { name, side } = battle.units[id] ?? { name: 'A unit', side: null };
  const shared =
    side !== null && battle.units.some((other) => other.name === name && other.side !== side);
  return shared ? `${name} (${sideOf(battle, side).name})` : name;
}

function modelName(battle: Battle, id: ModelId): string {
  for (const { models, fallen } of battle.units) {
    const model = models.find((each) => each.id === id) ?? fallen.find((each) => each.id === id);
    if (model) return kitOf(battle, model).name;
  }
  return 'a model';
}

/** As it follows "to". */
export function describeChange(battle: Battle, change: Change): string {
  const unit = unitName(battle, change.unit);
  if (change.what === 'move') return `move ${unit}`;
  if (change.what === 'modify')
    return `give ${unit} ${change.by > 0 ? '+' : ''}${change.by} to ${change.roll} rolls this turn`;
  const whom = change.model === undefined ? unit : `${modelName(battle, change.model)} of ${unit}`;
  if (change.what === 'remove') return `remove ${whom}`;
  const wounds = counted(Math.abs(change.wounds), 'Wound');
  return change.wounds < 0 ? `heal ${wounds} on ${whom}` : `take ${wounds} from ${whom}`;
}

export function resultWords(
  battle: Battle,
  { winner, because }: NonNullable<Battle['result']>,
): string {
  return `${winner === null ? 'A draw' : `${sideOf(battle, winner).name} won`} ${because}`;
}

function roller(battle: Battle, { unit, side }: Roll): string {
  if (unit !== undefined) return unitName(battle, unit);
  return side === undefined ? 'The referee' : sideOf(battle, side).name;
}

export function narrate(battle: Battle, event: BattleEvent): Line | undefined {
  const say = (text: string, rule: RuleId): Line => ({
    text: text.endsWith('.') ? text : `${text}.`,
    rule,
  });
  const of = (id: UnitId): string => unitName(battle, id);
  switch (event.type) {
    case 'rolled': {
      const { what, result, rule, dice, again, needed, why } = event;
      // A scatter die has no face to show.
      const isRolled = dice.length > 0 || event.inches !== undefined;
      const text = `${roller(battle, event)}${isRolled ? ' rolled' : ','} ${what}: ${result}`;
      return { ...say(text, rule), dice, again, needed, why };
    }
    case 'remarked':
      return say(
        event.unit === undefined ? event.text : `${of(event.unit)} ${event.text}`,
        event.rule,
      );
    case 'moved-in':
      return say(
        `${event.founder.name} imported this battle, and holds its seats to hand out`,
        'CLUB-35',
      );
    case 'filed':
      return event.line;
    case 'side-changed':
      return event.side.conceded ? say(`${event.side.name} conceded`, 'CLUB-12') : undefined;
    case 'order-set': {
      const [first, ...rest] = event.order.map((side) => sideOf(battle, side).name);
      const then = rest.length > 1 ? rest.map((name) => `, then ${name}`).join('') : '';
      return say(`${first} is to go first${then}`, 'CORE-105');
    }
    case 'turn-began':
      if (event.shared) return say(`Turn ${event.turn}`, 'CORE-7');
      return say(`Turn ${event.turn}: ${sideOf(battle, event.side).name}`, 'CORE-7');
    case 'moved': {
      const [words, rule] = GAITS[event.gait];
      const measured = event.distance > 0 && event.gait !== 'adjusts' && !battle.table.real;
      const far = measured ? ` ${Number(event.distance.toFixed(1))}"` : '';
      return say(`${of(event.unit)} ${words}${far}`, rule);
    }
    case 'taken-back':
      return say(`${of(event.unit)} took back its move`, 'CORE-8');
    case 'sent':
      if (event.host !== undefined)
        return say(`${of(event.unit)} boarded ${of(event.host)}`, 'CORE-69');
      return event.arrival && say(`${of(event.unit)} ${ARRIVALS[event.arrival]}`, 'CORE-76');
    case 'joined':
      return say(`${of(event.unit)} joined ${of(event.host)}`, 'CORE-56');
    case 'left':
      return say(`${of(event.unit)} now stands alone`, 'CORE-56');
    case 'fired':
      return say(`${of(event.unit)} fired at ${of(event.target)}`, 'CORE-17');
    case 'wounded': {
      const model = modelName(battle, event.model);
      const who = model === of(event.unit) ? model : `${model} of ${of(event.unit)}`;
      const left = `${who} has ${counted(event.wounds, 'Wound')} left`;
      return say(event.wounds > 0 ? left : `${of(event.unit)} lost a model: ${model}`, 'CORE-25');
    }
    case 'destroyed':
      return say(`Nothing is left of ${of(event.unit)}`, 'CORE-1');
    case 'engaged':
      return say(`${of(event.unit)} made contact with ${of(event.foe)}`, 'CORE-40');
    case 'nerve-changed':
      return event.fallingBack
        ? say(`${of(event.unit)} broke`, 'CORE-53')
        : say(`${of(event.unit)} regrouped`, 'CORE-55');
    case 'proposed': {
      const { side, change, why, awaiting } = event.proposal;
      const words = `${describeChange(battle, change)} (${why})`;
      if (awaiting.length === 0) return say(`The players agreed to ${words}`, 'CLUB-11');
      return event.seconder === undefined
        ? say(`${sideOf(battle, side).name} asked to ${words}`, 'CLUB-11')
        : say(`${sideOf(battle, event.seconder).name} agreed`, 'CLUB-11');
    }
    case 'proposal-closed':
      return event.agreed ? undefined : say('The change was not made', 'CLUB-11');
    case 'undone':
      return say(
        `${battle.gameMaster && !battle.table.real ? 'The game master' : 'The players'} undid ${event.plays > 1 ? `${event.plays} entries` : 'an entry'}`,
        'CLUB-14',
      );
    case 'ended':
      return { ...say(resultWords(battle, event.result), event.result.rule), news: true };
    default:
      return undefined;
  }
}
