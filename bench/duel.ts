import { once } from 'node:events';
import WebSocket from 'ws';
import type { BattleSetup } from '../src/battle/lobby/setup.ts';
import type { Battle } from '../src/battle/state/battle.ts';
import { ironVigil } from '../src/forces/samples/iron-vigil.ts';
import { rustborn } from '../src/forces/samples/rustborn.ts';
import { seededDice } from '../src/kernel/dice.ts';
import { must } from '../src/kernel/refusal.ts';
import type { GamePage } from '../src/server/routes/games.ts';
import { newId } from '../src/store/ids.ts';
import { follow } from '../src/web/battle/film/follow.ts';
import { rushing } from '../test/support/rushing.ts';
import type { Browser } from './club-process.ts';

export type Points = 500 | 1500;

function setupOf(points: Points): BattleSetup {
  return {
    mission: 'annihilation',
    deployment: 'pitched-battle',
    sides: [
      { list: ironVigil.lists[points], seats: [{ founder: true }] },
      { list: rustborn.lists[points], seats: [{}] },
    ],
  };
}

const whims = seededDice('duels');

/** An open battle page, which keeps level with the club as the real one does. */
class Tab {
  page!: GamePage<Battle>;
  /** The page takes no further tap until then. */
  private busy: Promise<void> = Promise.resolve();
  private readonly browser: Browser;
  private readonly path: string;
  private readonly socket: WebSocket;
  private answered = (): void => {};
  private wake = (): void => {};

  private constructor(browser: Browser, game: string) {
    this.browser = browser;
    this.path = `/games/${game}`;
    const headers = { cookie: browser.cookie };
    this.socket = new WebSocket(`${browser.url}/api/v1/live?game=${game}`, { headers });
  }

  static async open(browser: Browser, game: string): Promise<Tab> {
    const tab = new Tab(browser, game);
    await once(tab.socket, 'open');
    await tab.fetch();
    tab.socket.on('message', (message) => tab.hear(String(message)));
    return tab;
  }

  get known(): number {
    return this.page?.known ?? 0;
  }

  async hasHeardOf(commands: number): Promise<void> {
    while (this.known < commands) {
      await new Promise<void>((wake) => {
        this.wake = wake;
      });
    }
  }

  async send(action: unknown): Promise<void> {
    await this.busy;
    this.busy = new Promise((answered) => {
      this.answered = answered;
    });
    this.socket.send(JSON.stringify({ id: newId(), action, era: this.browser.era }));
  }

  async close(): Promise<void> {
    await this.busy;
    this.socket.terminate();
  }

  private async hear(message: string): Promise<void> {
    const { game, update, error } = JSON.parse(message);
    if (error) throw new Error(error.message);
    if (!game) this.answered();
    else if (update && follow(this.page, update)) this.wake();
    else await this.fetch();
  }

  private async fetch(): Promise<void> {
    const [page] = await Promise.all([
      this.browser.call<GamePage<Battle>>('GET', this.path),
      this.browser.call('GET', `${this.path}/events?from=${this.known}`),
    ]);
    if (must(page.known, 'count') >= this.known) this.page = page;
    this.wake();
  }
}

const close = (tabs: Tab[]): Promise<unknown> => Promise.all(tabs.map((tab) => tab.close()));

/** Two members who fight one battle after another on the virtual table. */
export class Duel {
  private readonly browsers: [Browser, Browser];
  private readonly points: Points;
  private tabs: Tab[] = [];
  private next?: Tab[];

  constructor(founder: Browser, rival: Browser, points: Points) {
    this.points = points;
    this.browsers = [founder, rival];
  }

  async begin(): Promise<void> {
    await close(this.tabs);
    this.tabs = this.next ?? (await this.found());
    this.next = undefined;
  }

  /** So that the end of this battle costs no founding and no new connections. */
  async prepareNext(): Promise<void> {
    this.next = await this.found();
  }

  private async found(): Promise<Tab[]> {
    const [founder, rival] = this.browsers;
    const founding = { ruleSet: 'battle', setup: setupOf(this.points) };
    const { id } = await founder.call<{ id: string }>('POST', '/games', founding);
    const invitation = { kind: 'invitation' };
    const { url } = await founder.call<{ url: string }>('POST', `/games/${id}/links`, invitation);
    await rival.signIn(url, 'Rival');
    return Promise.all(this.browsers.map((browser) => Tab.open(browser, id)));
  }

  async deploy(): Promise<void> {
    while (this.latest().page.view.turn === 0) await this.move();
  }

  /** Gives the next command. Resolves once the opponent's page shows it. */
  async move(): Promise<void> {
    if (this.latest().page.view.result) await this.begin();
    const { page, known } = this.latest();
    const prompt = must(
      page.prompts.find(({ answered }) => !answered),
      'prompt',
    );
    const isAsked = (tab: Tab): boolean => tab.page.viewer.seats.includes(prompt.seats[0] ?? '');
    const mover = must(this.tabs.find(isAsked), 'mover');
    await Promise.all(this.tabs.map((tab) => tab.hasHeardOf(known)));
    const answer = rushing(mover.page.view, prompt, whims);
    await mover.send({ type: 'answer', prompt: prompt.id, answer });
    await this.tabs.find((tab) => tab !== mover)?.hasHeardOf(known + 1);
  }

  async end(): Promise<void> {
    await close([...this.tabs, ...(this.next ?? [])]);
  }

  private latest(): Tab {
    return this.tabs.reduce((one, other) => (other.known > one.known ? other : one));
  }
}
