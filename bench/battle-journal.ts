import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { middle } from '../src/battle/geometry/point.ts';
import type { BattleSetup } from '../src/battle/lobby/setup.ts';
import type { Battle } from '../src/battle/state/battle.ts';
import { rustborn } from '../src/forces/samples/rustborn.ts';
import { SPECTATOR } from '../src/kernel/audience.ts';
import { seededDice } from '../src/kernel/dice.ts';
import { must } from '../src/kernel/refusal.ts';
import { Host } from '../src/server/host.ts';
import type { OpenGame } from '../src/server/open-game.ts';
import { ruleSetNamed } from '../src/server/rule-sets.ts';
import { newId } from '../src/store/ids.ts';
import { openSqlite } from '../src/store/sqlite.ts';
import { type Bench, medianTime } from './measure.ts';

const COMMANDS = 5000;
const SAMPLE = 500;
const owner = { id: 'olive', name: 'Olive', owner: true };
const side = { list: rustborn.lists[1500], seats: [{}] };
const setup: BattleSetup = {
  mission: 'annihilation',
  deployment: 'pitched-battle',
  table: { coverage: 0 },
  sides: [side, side],
};

/** A unit steps forward, or takes that back, which a player can do for as long as they like. */
function fidget({ units, active, trail, table }: Battle, count: number): unknown {
  if (trail.length > 0) return { do: 'take-back' };
  const own = units.filter((unit) => unit.side === active && unit.where === 'table');
  const { id, models } = must(own[(count >> 1) % own.length], 'unit');
  const { x, y } = middle(models);
  return { do: 'move', unit: id, aim: { to: { x, y: y + (y < table.depth / 2 ? 3 : -3) } } };
}

/** A long battle between two hordes, through the server's own queue and database. */
export const battleJournal: Bench = async () => {
  const folder = mkdtempSync(join(tmpdir(), 'warclerk-'));
  const db = await openSqlite(folder);
  const dice = seededDice('bench');
  const newHost = (): Host => new Host({ db, dice, now: Date.now, onCommit() {}, onFault() {} });
  const host = newHost();
  const id = await host.found(ruleSetNamed('battle'), setup, owner);

  /** The command, and the page of the log that is fetched after it. */
  async function timed(game: OpenGame, count: number): Promise<number> {
    const { id: prompt, kind } = must(game.match.openPrompts()[0], 'prompt');
    const action =
      kind === 'phase'
        ? { type: 'answer', prompt, answer: fidget(game.match.state as Battle, count) }
        : { type: 'apply-default', prompt };
    const start = performance.now();
    await host.command(game, newId(), action, { person: owner });
    (await host.logOf(game)).before(SPECTATOR, Infinity, 100);
    return performance.now() - start;
  }
  async function medianOfNext(commands: number): Promise<number> {
    const times: number[] = [];
    for (let count = 0; count < commands; count++) {
      times.push(await host.visit(id, (game) => timed(game, count)));
    }
    return must(times.sort((one, other) => one - other)[commands >> 1], 'time');
  }
  const reopening = (): Promise<number> => medianTime(() => newHost().visit(id, () => {}));

  const early = { command: await medianOfNext(SAMPLE), reopening: await reopening() };
  // Two short, with the founding, is as far from the last snapshot as a battle can be.
  await medianOfNext(COMMANDS - 2 * SAMPLE - 2);
  const late = { command: await medianOfNext(SAMPLE), reopening: await reopening() };
  await db.destroy();
  rmSync(folder, { recursive: true });
  return [
    {
      name: `Commit a command and read the log, ${COMMANDS} commands into a battle`,
      value: late.command,
      unit: 'ms',
      target: { atMost: 10 },
      baseline: { name: `one of its first ${SAMPLE}`, value: early.command },
    },
    {
      name: `Reopen a battle of ${COMMANDS} commands`,
      value: late.reopening,
      unit: 'ms',
      target: { atMost: 100 },
      baseline: { name: `one of ${SAMPLE}`, value: early.reopening },
    },
  ];
};
