import { Command, Option } from 'commander';
import type { Edge } from '../battle/attacks/attack.ts';
import {
  fightingOdds,
  type HullOdds,
  hullOdds,
  leadershipOdds,
  shootingOdds,
  type WoundOdds,
} from '../battle/odds/odds.ts';
import {
  type Figure,
  likelyRows,
  MELEE_EDGES,
  percent,
  RANGES,
  SHOOTING_EDGES,
} from '../battle/odds/terms.ts';
import { series } from '../forces/checks/wording.ts';
import { refuse } from '../kernel/refusal.ts';

type Flags<Needed extends Figure> = Record<Needed, number> &
  Partial<Record<Figure, number>> & {
    special?: Edge[];
    openTopped?: boolean;
    morale?: boolean;
    json?: boolean;
  };

const AGAINST_ARMOUR_ONLY: readonly Edge[] = ['melta', 'ordnance', 'lance'];

const ABOUT: Record<Figure, string> = {
  shots: 'shots in all',
  attacks: 'attacks in all',
  bs: 'Ballistic Skill',
  ws: 'Weapon Skill',
  enemyWs: "the target's Weapon Skill",
  strength: 'Strength',
  ap: 'AP (default: none)',
  poison: 'the weapon is poisoned, and wounds on this (--special poisoned alone: 4)',
  toughness: "the target's Toughness",
  armour: "a vehicle's armour, in place of --toughness",
  save: 'armour save (default: none)',
  cover: 'cover save',
  invulnerable: 'invulnerable save',
  ld: 'Leadership',
  modifier: 'added to Leadership, such as -2',
};

/** A save may be written as on a profile: 3+. */
function figure(name: Figure): Option {
  const flag = `--${name.replace(/[A-Z]/, (letter) => `-${letter.toLowerCase()}`)}`;
  const [least, most] = RANGES[name];
  return new Option(`${flag} <n>`, ABOUT[name]).argParser((text) => {
    const number = /^[+-]?\d+\+?$/.test(text) ? Number.parseInt(text, 10) : Number.NaN;
    if (number >= least && number <= most) return number;
    return refuse(
      'bad-number',
      `${flag} must be a whole number from ${least} to ${most}, not "${text}".`,
    );
  });
}

function parseEdges(known: readonly Edge[], text: string, earlier: Edge[] = []): Edge[] {
  const names = text.split(',').map((name) => name.trim().toLowerCase().replaceAll(' ', '-'));
  const edges = names
    .filter(Boolean)
    .map(
      (name) =>
        known.find((edge) => edge === name) ??
        refuse(
          'unknown-special',
          `There is no special "${name}" for this attack. Use ${series([...known], 'or')}.`,
        ),
    );
  return [...earlier, ...edges];
}

function question(name: string, about: string, needed: Figure[], optional: Figure[]): Command {
  const command = new Command(name).description(about);
  for (const each of needed) command.addOption(figure(each).makeOptionMandatory());
  for (const each of optional) command.addOption(figure(each));
  return command.option('--json', 'print the odds as JSON');
}

function sayWounds({ mean, distribution }: WoundOdds): string[] {
  const row = (...cells: string[]): string => cells.map((cell) => cell.padStart(9)).join('');
  return [
    `${mean.toFixed(2)} unsaved wounds on average.`,
    row('Wounds', 'Exactly', 'At least'),
    ...likelyRows(distribution).map(({ wounds, exactly, atLeast }) =>
      row(String(wounds), percent(exactly), percent(atLeast)),
    ),
  ];
}

function sayHull({ glance, penetrate, destroy }: HullOdds): string[] {
  return [
    `A glancing hit: ${percent(glance)}`,
    `A penetrating hit: ${percent(penetrate)}`,
    `Wrecked or Explodes: ${percent(destroy)}`,
  ];
}

function print<Odds>(odds: Odds, say: (odds: Odds) => string[], json = false): void {
  process.stdout.write(`${json ? JSON.stringify(odds) : say(odds).join('\n')}\n`);
}

function edgesOf({ special = [], poison }: Flags<never>): Edge[] {
  return [...new Set<Edge>(poison ? [...special, 'poisoned'] : special)];
}

/** The weapon may well have them, so they are not refused. */
function noteIdle(edges: Edge[], idle: readonly Edge[], target: string): void {
  for (const edge of edges.filter((each) => idle.includes(each)))
    process.stderr.write(`Note: ${edge} makes no difference against ${target}.\n`);
}

function shoot({ toughness, armour, json, ...flags }: Flags<'shots' | 'bs' | 'strength'>): void {
  const volley = { ...flags, edges: edgesOf(flags) };
  if (toughness && !armour) {
    if (flags.openTopped)
      refuse('not-for-troops', '--open-topped is for a vehicle, which has --armour.');
    noteIdle(volley.edges, AGAINST_ARMOUR_ONLY, 'troops');
    print(shootingOdds(volley, { ...flags, toughness }), sayWounds, json);
    return;
  }
  if (!armour || toughness) refuse('no-target', 'Give either --toughness or --armour.');
  if (flags.save || flags.invulnerable)
    refuse('not-for-vehicles', 'A vehicle has only --cover for a save.');
  noteIdle(volley.edges, ['poisoned'], 'a vehicle');
  print(hullOdds(volley, { ...flags, armour }), sayHull, json);
}

function fight({
  json,
  ...flags
}: Flags<'attacks' | 'ws' | 'enemyWs' | 'strength' | 'toughness'>): void {
  const edges = edgesOf(flags);
  print(fightingOdds({ ...flags, edges }, { ...flags, ws: flags.enemyWs }), sayWounds, json);
}

function leadership({ ld, modifier = 0, morale, json }: Flags<'ld'>): void {
  print(
    leadershipOdds(ld + modifier, morale),
    ({ pass }) => [`It passes ${percent(pass)} of the time.`],
    json,
  );
}

export function oddsCommand(): Command {
  const special = (edges: readonly Edge[]): Option =>
    new Option('--special <list>', `a comma list of ${edges.join(', ')}`).argParser<Edge[]>(
      (text, earlier) => parseEdges(edges, text, earlier),
    );
  return new Command('odds')
    .description('work out exact odds')
    .addCommand(
      question(
        'shoot',
        'shots at troops or a vehicle; melta means within half range',
        ['shots', 'bs', 'strength'],
        ['ap', 'poison', 'toughness', 'armour', 'save', 'cover', 'invulnerable'],
      )
        .addOption(special(SHOOTING_EDGES))
        .option('--open-topped', 'the vehicle is open-topped')
        .action(shoot),
    )
    .addCommand(
      question(
        'fight',
        'attacks in melee',
        ['attacks', 'ws', 'enemyWs', 'strength', 'toughness'],
        ['poison', 'save', 'invulnerable'],
      )
        .addOption(special(MELEE_EDGES))
        .action(fight),
    )
    .addCommand(
      question('leadership', 'a Leadership test', ['ld'], ['modifier'])
        .option('--morale', 'a Morale check, which a double 1 always passes')
        .action(leadership),
    );
}
