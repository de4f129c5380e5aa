import { BOTS_TIME_LIMIT, type Fought } from '../bots/battle/fight.ts';
import { Match } from '../kernel/match.ts';
import { must } from '../kernel/refusal.ts';
import { isLeftToBots } from '../season/left-to-bots.ts';
import { battleOf } from '../season/season.ts';
import { newId } from '../store/ids.ts';
import { loadGame } from '../store/journal.ts';
import { BotThreads } from './bot-threads.ts';
import type { Courier } from './courier.ts';
import type { OpenGame } from './open-game.ts';
import type { Services } from './services.ts';
import { giveUp, layTable } from './tables.ts';

interface Surroundings extends Pick<Services, 'db' | 'host' | 'log' | 'workers'> {
  courier: Courier;
}

/** In milliseconds. The largest battle takes some seconds. */
const PATIENCE = 5 * 60_000;

/** Nobody founds such a battle, so that nobody has a say in it. */
const FOUNDER = { id: 'bots', name: 'The bots' };

/**
 * CLUB-27. The season first notes the id that the battle's game will have, and the game is then stored
 * whole or not at all. So after a crash at any point, doing it again fights it once and reports it once.
 */
export class BotFights {
  private readonly around: Surroundings;
  /** A thread of their own, so that no live game's bot waits behind a whole battle. */
  private readonly threads: BotThreads;

  constructor(around: Surroundings) {
    this.around = around;
    this.threads = new BotThreads({ ...around, mostThreads: 1, patience: PATIENCE });
  }

  async fight(season: string, battle: string): Promise<void> {
    const { db, host, courier, log } = this.around;
    const laid = await host.visit(season, (open) => this.openTable(open, battle));
    if (!laid) return;
    const { game, briefed, setup } = laid;
    if (!(await loadGame(db, game))) {
      const extraRules = [...(setup.extraRules ?? []), BOTS_TIME_LIMIT];
      const { match, entries } = Match.found(briefed.game, { ...setup, extraRules }, FOUNDER);
      const founding = JSON.stringify({ entries, frames: match.frames });
      const { journal, faults }: Fought = JSON.parse(await this.threads.run('fight', { founding }));
      if (faults.length > 0)
        log.warn({ game, faults }, "Bots' answers failed, so defaults were applied");
      // Somebody may have reported it, or ruled on it, meanwhile.
      if (!(await host.visit(season, (open) => isDue(open, battle)))) return;
      await host.enter(game, briefed, journal);
    }
    courier.collect(game);
    await courier.done();
    if (await host.visit(season, (open) => isDue(open, battle)))
      throw new Error('Its report has not arrived');
  }

  stop(): Promise<void> {
    return this.threads.stop();
  }

  private async openTable(
    open: OpenGame,
    battle: string,
  ): Promise<(ReturnType<typeof layTable> & { game: string }) | undefined> {
    const { db, host } = this.around;
    if (!isDue(open, battle)) return undefined;
    const { table } = battleOf(
      must(open.ruleSet.tables, 'tables').season(open.match.state),
      battle,
    );
    const laid = layTable(open, battle, 'bots');
    // The next command may change any part of the state that the set-up shares.
    laid.setup = structuredClone(laid.setup);
    if (table?.byBots) return { ...laid, game: table.game };
    if (table && (await loadGame(db, table.game))) await giveUp(this.around, table.game);
    const [game, { borrowers }] = [newId(), laid];
    const action = { type: 'open-table', battle, game, real: false, byBots: true, borrowers };
    await host.command(open, `table:${game}`, action, { person: null, byHost: true });
    return { ...laid, game };
  }
}

function isDue({ ruleSet, match }: OpenGame, battle: string): boolean {
  const season = must(ruleSet.tables, 'tables').season(match.state);
  return isLeftToBots(season, battleOf(season, battle));
}
