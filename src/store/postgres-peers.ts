import { setTimeout } from 'node:timers/promises';
import { sql } from 'kysely';
import pLimit from 'p-limit';
import pg from 'pg';
import { Outage } from './outage.ts';
import { noPeers, type Peers, type Tidings } from './peers.ts';
import type { Database } from './schema.ts';

const CHANNEL = 'warclerk';

/** How often a lost line is tried again, and a quiet one is tested. */
const CHECK_EVERY = 1000;

/** Waiting inside the database would hold up every other use of the line. */
const ASK_AGAIN_AFTER = 10;

/** One connection, which holds this process's advisory locks and listens to the others. */
interface Line {
  ask(text: string, ...values: string[]): Promise<unknown>;
  end(): Promise<void>;
}

export class PostgresPeers implements Peers {
  readonly shared = true;
  private readonly config: pg.ClientConfig;
  /** A connection may take a lock that it holds, so this process's own work is kept apart here. */
  private readonly here = noPeers();
  private readonly listeners: ((tidings: Tidings) => void)[] = [];
  private readonly sender = crypto.randomUUID();
  private line?: Promise<Line>;
  private checks?: NodeJS.Timeout;
  private inDoubt = false;
  private closed = false;

  constructor(config: pg.ClientConfig) {
    this.config = config;
  }

  async alone(name: string, work: () => Promise<void>): Promise<boolean> {
    let done = false;
    await this.here.alone(name, async () => {
      const unlock = await this.lock(`alone:${name}`);
      if (!unlock) return;
      await work().finally(unlock);
      done = true;
    });
    return done;
  }

  inTurn<T>(name: string, work: () => Promise<T>): Promise<T> {
    return this.here.inTurn(name, async () => {
      for (;;) {
        const unlock = await this.lock(`turn:${name}`);
        if (unlock) return work().finally(unlock);
        await setTimeout(ASK_AGAIN_AFTER);
      }
    });
  }

  async tell(tidings: Tidings, transaction?: Database): Promise<void> {
    const payload = JSON.stringify([this.sender, tidings]);
    if (transaction) await sql`select pg_notify(${CHANNEL}, ${payload})`.execute(transaction);
    else await this.askIfAble('select pg_notify($1, $2)', CHANNEL, payload);
  }

  /** A commit whose answer was lost may have been made, and this process's pages were not told. */
  doubt(): void {
    this.inDoubt = true;
  }

  async hear(listener: (tidings: Tidings) => void): Promise<void> {
    await this.connected();
    this.listeners.push(listener);
    this.checks ??= setInterval(() => this.check(), CHECK_EVERY);
  }

  async close(): Promise<void> {
    this.closed = true;
    clearInterval(this.checks);
    await (await this.line?.catch(() => undefined))?.end();
  }

  /** Returns its release, unless another process has it. A lock whose line is lost is released already. */
  private async lock(name: string): Promise<(() => Promise<unknown>) | undefined> {
    const { ask } = await this.connected();
    if (!(await ask('select pg_try_advisory_lock(hashtextextended($1, 0))', name)))
      return undefined;
    return () => ask('select pg_advisory_unlock(hashtextextended($1, 0))', name).catch(() => {});
  }

  private async check(): Promise<void> {
    if (!(await this.askIfAble('select true')) || !this.inDoubt) return;
    this.inDoubt = false;
    void this.tell({ everything: true });
    this.pass({ everything: true });
  }

  private askIfAble(text: string, ...values: string[]): Promise<unknown> {
    return this.connected()
      .then(({ ask }) => ask(text, ...values))
      .catch(() => undefined);
  }

  private connected(): Promise<Line> {
    if (this.closed) return Promise.reject(new Outage('no-database', 'It has been closed'));
    this.line ??= this.connect();
    return this.line;
  }

  private async connect(): Promise<Line> {
    const client = new pg.Client(this.config);
    let lost: Outage | undefined;
    const lose = (cause: unknown): Outage => {
      if (lost) return lost;
      lost = new Outage('no-database', cause);
      this.line = undefined;
      this.doubt();
      void client.end();
      return lost;
    };
    const oneAtATime = pLimit(1);
    const ask: Line['ask'] = (text, ...values) =>
      oneAtATime(() => client.query({ text, values, rowMode: 'array' })).then(
        ({ rows }) => rows[0]?.[0],
        (error) => Promise.reject(lose(error)),
      );
    client.on('error', lose).on('notification', ({ payload = '' }) => {
      const [sender, tidings] = JSON.parse(payload);
      if (sender !== this.sender) this.pass(tidings);
    });

    await client.connect().catch((error) => Promise.reject(lose(error)));
    await ask(`listen ${CHANNEL}`);
    return { ask, end: () => oneAtATime(() => client.end()) };
  }

  private pass(tidings: Tidings): void {
    for (const listener of this.listeners) listener(tidings);
  }
}
