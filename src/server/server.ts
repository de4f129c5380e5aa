import type { Logger } from 'pino';
import type { Dice } from '../kernel/dice.ts';
import { readClub } from '../store/club.ts';
import { leaveAddress } from '../store/owner-link.ts';
import { isOwnerSignedIn } from '../store/sessions.ts';
import { openStore, type StoreOptions } from '../store/store.ts';
import { type Address, type Flags, hostToListenOn, ownUrl, publicAddress } from './address.ts';
import { createApp } from './app.ts';
import { Archivist } from './archives/archivist.ts';
import { Trials } from './archives/trials.ts';
import { BotPlayers } from './bot-players.ts';
import { Courier } from './courier.ts';
import { Edition } from './edition.ts';
import { requestTally } from './guards.ts';
import { Health } from './health.ts';
import { Heartbeat, USUAL_OFF_AFTER } from './heartbeat.ts';
import { Host, liveDice } from './host.ts';
import { Lab } from './lab/lab.ts';
import { issueLink, revoke } from './links.ts';
import { type Listener, listen } from './listener.ts';
import { circleOf, Live } from './live.ts';
import { openLog } from './log.ts';
import { CHAT_ADDRESSES, type ChatAddresses } from './notices/chat.ts';
import { Crier } from './notices/crier.ts';
import { cutOffRevoked, relay } from './relay.ts';
import type { Services } from './services.ts';

export interface ServerOptions extends Flags, StoreOptions {
  port: number;
  /** The folder of the built browser app. */
  webRoot: string;
  /** The folder of the built worker scripts. */
  workers: string;
  /** In milliseconds, before each thing that a bot does. */
  botPause?: number;
  /** In milliseconds, after which a bot that is still thinking is taken to have hung. */
  botPatience?: number;
  /** Of the processes that play the lab's games, if not the lowest. */
  labPriority?: number;
  now?: () => number;
  /** In milliseconds, the silence that counts as a break. Left out, none does on a clock that is given. */
  offAfter?: number;
  dice?: Dice;
  log?: Logger;
  chatAddresses?: ChatAddresses;
}

export interface RunningServer {
  /** For this computer's own browser. */
  url: string;
  address: Address;
  ownerLink?: string;
  /** It also delivers what games have to tell each other. */
  passDeadlines(): Promise<void>;
  /** Resolves once no bot has anything to do. */
  botsDone(): Promise<void>;
  /** Posts the next message for the club's chat, if one is due. */
  postNotice(): Promise<void>;
  /** Makes the daily backup, if it is due. */
  seeToBackups(): Promise<void>;
  stop(): Promise<void>;
}

const DEADLINE_CHECK_EVERY = 2000;

/** Long enough for a person to follow. */
const USUAL_BOT_PAUSE = 700;
const USUAL_BOT_PATIENCE = 20_000;

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { now = Date.now, dice = liveDice, log = openLog() } = options;
  const { botPause: pause = USUAL_BOT_PAUSE, botPatience: patience = USUAL_BOT_PATIENCE } = options;
  const flags = {
    host: options.host,
    publicUrl: options.publicUrl,
    trustProxy: options.trustProxy,
  };
  const { db, peers } = await openStore(options);
  const live = new Live();
  const health = new Health(db, log);
  const host: Host = new Host({
    db,
    peers,
    now,
    dice,
    onCommit(game, moments) {
      live.tell(game, moments);
      if (game.index.botsDue) bots.wake(game.id);
      if (game.index.lettersDue) courier.collect(game.id);
    },
    onDiscard: (game) => live.tellOfDiscarding(game.id, circleOf(game)),
    onFault: (game, err, what) => health.report(err, what, { game }),
  });
  const courier = new Courier({ db, peers, host, health, now });
  const bots = new BotPlayers({
    ...{ db, peers, host, courier, log, now, pause, patience },
    workers: options.workers,
  });
  const { offAfter = options.now ? Infinity : USUAL_OFF_AFTER } = options;
  const heartbeat = new Heartbeat({ db, peers, host, log, now, offAfter });
  const place = { data: options.data, databaseUrl: options.databaseUrl };
  const trials = new Trials(options.workers);
  const archivist = new Archivist({ db, peers, trials, place, log, now });
  const edition = await Edition.read({ db, peers, host, live }, options.webRoot);
  const lab = new Lab({ db, peers, log, workers: options.workers, priority: options.labPriority });

  let listener: Listener;
  const services: Services = {
    ...{ db, peers, host, live, health, log, flags, now },
    ...{ place, archivist, trials, edition, lab },
    requests: requestTally(),
    workers: options.workers,
    chatAddresses: options.chatAddresses ?? CHAT_ADDRESSES,
    port: () => listener.port,
    relisten: (club) => listener.moveTo(hostToListenOn(flags, club)),
  };
  const app = createApp(services, options.webRoot);
  const club = await readClub(db);
  try {
    listener = await listen(app.fetch, hostToListenOn(flags, club), options.port);
  } catch (error) {
    await db.destroy();
    throw error;
  }

  await peers.hear((tidings) =>
    relay(services, tidings).catch((err) => health.report(err, 'News could not be passed on')),
  );

  const url = ownUrl(flags, listener.port);
  await leaveAddress(place, flags.publicUrl ?? url);
  const hasOwner = await isOwnerSignedIn(db, now());
  // A link that another process has just printed must outlast this one's start.
  if (!peers.shared) await revoke(services, { kind: 'owner' });
  const ownerLink = hasOwner
    ? undefined
    : await issueLink(services, { kind: 'owner' }, flags.publicUrl ?? url);

  async function checkHealth(): Promise<void> {
    // A shared database cannot tell of what others do while it is away, so pages must not seem live.
    if ((await health.check())?.code === 'no-database' && peers.shared) live.hangUp();
  }
  let checking = Promise.resolve();
  const passDeadlines = (): Promise<void> => {
    checking = checking
      .then(() => edition.catchUp())
      .then(() => cutOffRevoked(services))
      .then(() => heartbeat.beat())
      .then(() => host.passDeadlines((game) => heartbeat.mayPass(game)))
      .then(() => bots.wakeAll())
      .then(() => courier.collectAll())
      .then(() => lab.wake())
      .catch((err) => health.report(err, 'Deadlines could not be read'))
      .then(checkHealth);
    return checking;
  };
  const timer = setInterval(passDeadlines, DEADLINE_CHECK_EVERY);
  await passDeadlines();
  const rounds = setInterval(() => archivist.doRound(), DEADLINE_CHECK_EVERY);
  const crier = new Crier(services);

  return {
    url,
    address: publicAddress(flags, club, listener.port),
    ownerLink,
    passDeadlines,
    botsDone: () => bots.done(),
    postNotice: () => crier.round(),
    seeToBackups: () => archivist.doRound(),
    async stop() {
      clearInterval(timer);
      clearInterval(rounds);
      services.requests.shutdown();
      await Promise.all([
        listener.close(),
        checking,
        bots.stop(),
        lab.stop(),
        archivist.stop(),
        crier.stop(),
      ]);
      await trials.stop();
      await host.idle();
      await courier.done();
      await db.destroy();
    },
  };
}
