import pLimit from 'p-limit';
import { SPECTATOR } from '../../kernel/audience.ts';
import { logOf } from '../../kernel/history.ts';
import { HOUR } from '../../season/calendar.ts';
import { readClub } from '../../store/club.ts';
import { loadMoments } from '../../store/journal.ts';
import {
  type Bookmark,
  bookmarksDue,
  dropNotice,
  type Notice,
  queueNotices,
  type WaitingNotice,
  waitingNotices,
} from '../../store/notices.ts';
import { type ChatService, readWebhook, updateWebhook } from '../../store/webhook.ts';
import { publicAddress } from '../address.ts';
import { restAfter } from '../host.ts';
import type { OpenGame } from '../open-game.ts';
import { RULE_SETS } from '../rule-sets.ts';
import type { Services } from '../services.ts';
import { messagesOf } from './chat.ts';
import { post } from './post.ts';
import { remindersOf } from './reminders.ts';

/** Campaigns and leagues. A battle's result is told by the season that it belongs to. */
export const CRIED = RULE_SETS.filter(({ casual }) => !casual).map(({ game }) => game.id);

/** After this, news is history. */
const NEWS_KEEPS = 48 * HOUR;

const ROUND_EVERY = 2000;

/**
 * Tells the club's chat the news, and who is holding things up. It reads the journals at its own
 * pace and keeps its place in the database, so play never waits for it, and any process can do it.
 */
export class Crier {
  private readonly services: Services;
  private readonly restingUntil = new Map<string, number>();
  private readonly stopping = new AbortController();
  private readonly inTurn = pLimit(1);
  private readonly timer = setInterval(() => this.inTurn.activeCount || this.round(), ROUND_EVERY);

  constructor(services: Services) {
    this.services = services;
  }

  /** Posts one message, if any is due and the chat will take it. */
  async round(): Promise<void> {
    const { peers, health } = this.services;
    await this.inTurn(() => peers.alone('notices', () => this.postNext())).catch((err) =>
      health.report(err, 'Notices could not be read'),
    );
  }

  async stop(): Promise<void> {
    clearInterval(this.timer);
    // A post that is cut short may have arrived, and would be made again, so it is given a moment.
    const overdue = setTimeout(() => this.stopping.abort(), ROUND_EVERY);
    await this.inTurn(() => {});
    clearTimeout(overdue);
  }

  private async postNext(): Promise<void> {
    const { db, now, log } = this.services;
    const before = await readWebhook(db);
    if (!before || now() < Math.max(before.quietUntil, before.retryAt ?? Infinity)) return;
    // Nothing is written while anything waits, so after an outage the news comes as one bulletin.
    const notice = (await this.nextNotice()) ?? (await this.write(before.service));
    if (!notice) return;
    const { finished, trouble, webhook } = await post(
      before,
      notice.body,
      now,
      this.stopping.signal,
    );
    if (finished) await dropNotice(db, notice);
    await updateWebhook(db, webhook);
    if (trouble) log.warn({ game: notice.game, trouble }, 'A notice was not posted');
  }

  private async nextNotice(): Promise<WaitingNotice | undefined> {
    const { db, now } = this.services;
    for (const notice of await waitingNotices(db)) {
      if (notice.expiresAt > now()) return notice;
      await dropNotice(db, notice);
    }
    return undefined;
  }

  /** Writes all that there is to tell, and returns the first of it. */
  private async write(service: ChatService): Promise<WaitingNotice | undefined> {
    const { db, host, now, health } = this.services;
    for (const bookmark of await bookmarksDue(db, CRIED, now())) {
      const { game } = bookmark;
      if (now() < (this.restingUntil.get(game) ?? 0)) continue;
      await host
        .visit(game, (open) => this.writeOf(open, bookmark, service))
        .catch((err) => {
          this.restingUntil.set(game, now() + restAfter(err));
          health.report(err, "A game's news could not be read", { game });
        });
    }
    return this.nextNotice();
  }

  private async writeOf(game: OpenGame, bookmark: Bookmark, service: ChatService): Promise<void> {
    const { db, flags, port } = this.services;
    const now = this.services.now();
    const { url, reach } = publicAddress(flags, await readClub(db), port());
    const link = reach === 'computer' ? undefined : `${url}/games/${game.id}`;
    const tell = (title: string, lines: string[], expiresAt: number): Notice[] =>
      messagesOf(service, { title, lines, link }).map((body) => ({ body, expiresAt }));

    const unread = await loadMoments(db, game.id, bookmark.commits);
    const commits = bookmark.commits + unread.length;
    // Another process has just played, and this one will have caught up by the next round.
    if (commits !== game.length) return;
    const isClosed = game.ruleSet.admits?.(game.match.state, undefined) === false;
    const moments = unread.filter(({ at }) => !isClosed && at + NEWS_KEEPS > now);
    const news = logOf(game.match, moments, SPECTATOR).flatMap((line) =>
      line.news ? line.text : [],
    );
    const { reminders, ...reminded } = remindersOf(game, bookmark.reminded, now);
    const { title } = game.index;
    await queueNotices(db, { game: game.id, commits, ...reminded }, [
      ...tell(title, news, now + NEWS_KEEPS),
      ...reminders.flatMap(({ heading, lines, deadline }) =>
        tell(`${title}: ${heading}`, lines, deadline),
      ),
    ]);
  }
}
