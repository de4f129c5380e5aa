import type { ListRules } from '../../forces/checks/verdict.ts';
import type { SeatId } from '../../kernel/audience.ts';
import type { Dice } from '../../kernel/dice.ts';
import type { Game } from '../../kernel/game.ts';
import type { GameEvent, Play } from '../../kernel/play.ts';
import type { Procedure } from '../../kernel/procedure.ts';
import { must } from '../../kernel/refusal.ts';
import { type Fixture, pendingBattles, type Season } from '../season.ts';
import { type BattleGames, checkSizes, SIZE_NAMES, type SizeName, type Sizes } from './sizes.ts';
import type { Sized, SizeEvent, Sizing } from './sizing.ts';

/** A size, as a campaign weighs it. Only a skirmish has `lists`. */
export interface Offer {
  size: SizeName;
  points: number;
  lists?: ListRules;
}

/** What a campaign says so that its battles can be of three sizes. */
export interface Sizer<State, Battle, Check> {
  /** Only a battle's sides learn its size, and each only its own check. */
  secret?: boolean;
  keptFor(state: State, battle: Battle): Sized<Check>;
  /** As things stand. The offers are smallest first. With none, it is fought by the campaign's own rules. */
  choose(state: State, battle: Battle, offers: readonly Offer[]): Offer | undefined;
  check(state: State, battle: Battle, seat: SeatId, skirmish: Required<Offer>): Check | undefined;
}

interface WithSettings {
  settings: { sizes?: Sizes };
}

const isSame = (one: unknown, other: unknown): boolean =>
  JSON.stringify(one) === JSON.stringify(other);

function sizingOf(
  games: BattleGames,
  [size, sizes]: [SizeName, Sizes],
  { rolled = [] }: Sized<unknown>,
  dice: Dice,
): Sizing {
  const { points, rules: id, missions } = sizes[size];
  const game = must(games[id], 'game');
  const sizing = { size, points, game: { id, name: game.name }, skirmish: Boolean(game.lists) };
  const earlier = rolled.findLast((mission) => missions.includes(mission.id));
  if (earlier || missions.length === 0) return { ...sizing, mission: earlier };
  const die = missions.length > 1 ? dice.roll('mission for its size', missions.length) : undefined;
  const mission = game.missions.find((each) => each.id === missions[(die ?? 1) - 1]);
  const { id: chosen, name, text, rule, table } = must(mission, 'mission');
  return { ...sizing, mission: { id: chosen, name, text, rule, table, die } };
}

/**
 * CLUB-28: the campaign, with its battles sized. Whenever it comes to wait, each unfought battle's size
 * and checks are brought up to date, so that none of its own rules has to know of another game.
 */
export function withSizes<
  State extends Season<Battle> & WithSettings,
  Event extends GameEvent,
  View,
  Battle extends Fixture,
  Check,
>(
  campaign: Game<State, Event | SizeEvent<Check>, View>,
  sizer: Sizer<State, Battle, Check>,
  games: BattleGames,
): typeof campaign {
  type OurPlay = Play<State, Event | SizeEvent<Check>>;

  function tell(play: OurPlay, seats: readonly SeatId[], event: SizeEvent<Check>): void {
    if (sizer.secret) play.confide(seats, event);
    else play.announce(event);
  }

  function resize(play: OurPlay, battle: Battle): void {
    const { state, dice } = play;
    const { sizes } = state.settings;
    const kept = sizer.keptFor(state, battle);
    const offer = (size: SizeName): Offer[] =>
      sizes ? [{ size, points: sizes[size].points, lists: games[sizes[size].rules]?.lists }] : [];
    const chosen = sizes && sizer.choose(state, battle, SIZE_NAMES.flatMap(offer));
    const sizing = chosen && sizingOf(games, [chosen.size, sizes], kept, dice);
    if (!isSame(sizing, kept.sizing))
      tell(play, battle.sides, { type: 'battle-sized', battle: battle.id, sizing });
  }

  function recheck(play: OurPlay, battle: Battle): void {
    const { sizing, checks } = sizer.keptFor(play.state, battle);
    const lists = sizing && games[sizing.game.id]?.lists;
    for (const seat of battle.sides) {
      const check = lists && sizer.check(play.state, battle, seat, { ...sizing, lists });
      if (!isSame(check, checks?.[seat]))
        tell(play, [seat], { type: 'force-checked', battle: battle.id, seat, check });
    }
  }

  function keepUp(play: OurPlay): void {
    for (const battle of pendingBattles(play.state)) {
      if (battle.status !== 'unfought') continue;
      if (!battle.table) resize(play, battle);
      recheck(play, battle);
    }
  }

  function keepingUp(steps: Procedure<State, Event | SizeEvent<Check>>): typeof steps {
    const wrapped = Object.entries(steps).map(([name, step]): [string, typeof step] => [
      name,
      (play, locals) => {
        const next = step(play, locals);
        if (next === 'wait') keepUp(play);
        return next;
      },
    ]);
    return Object.fromEntries(wrapped);
  }

  const setUp = must(campaign.commands['set-up'], 'command');
  return {
    ...campaign,
    found(setup, founder, demo) {
      const founding = campaign.found(setup, founder, demo);
      checkSizes(games, (founding as GameEvent as GameEvent & WithSettings).settings.sizes);
      return founding;
    },
    procedures: Object.fromEntries(
      Object.entries(campaign.procedures).map(([id, steps]) => [id, keepingUp(steps)]),
    ),
    commands: {
      ...campaign.commands,
      'set-up': {
        ...setUp,
        run(play, args: WithSettings) {
          checkSizes(games, args.settings.sizes);
          setUp.run(play, args);
        },
      },
    },
  };
}
