import { type Logger, pino } from 'pino';
import type { Dice } from '../kernel/dice.ts';
import { readClub } from '../store/club.ts';
import { findOwner } from '../store/members.ts';
import { openStore, type StoreOptions } from '../store/store.ts';
import { type Address, type Flags, hostToListenOn, ownUrl, publicAddress } from './address.ts';
import { createApp } from './app.ts';
import { BotPlayers } from './bot-players.ts';
import { Courier } from './courier.ts';
import { Host, liveDice } from './host.ts';
import { issueLink, revoke } from './links.ts';
import { type Listener, listen } from './listener.ts';
import { Live } from './live.ts';
import { CHAT_ADDRESSES, type ChatAddresses } from './notices/chat.ts';
import { Crier } from './notices/crier.ts';
import type { Services } from './services.ts';

export interface ServerOptions extends Flags, StoreOptions {
  port: number;
  /** The folder of the built browser app. */
  webRoot: string;
  /** The folder of the built worker scripts. */
  workers: string;
  /** Make a link for the owner even though the club has one. */
  ownerLink?: boolean;
  /** In milliseconds, before each thing that a bot does. */
  botPause?: number;
  /** In milliseconds, after which a bot that is still thinking is taken to have hung. */
  botPatience?: number;
  now?: () => number;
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
  stop(): Promise<void>;
}

const DEADLINE_CHECK_EVERY = 2000;

/** Long enough for a person to follow. */
const USUAL_BOT_PAUSE = 700;
const USUAL_BOT_PATIENCE = 20_000;

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { now = Date.now, dice = liveDice, log = pino(pino.destination(2)) } = options;
  const { botPause: pause = USUAL_BOT_PAUSE, botPatience: patience = USUAL_BOT_PATIENCE } = options;
  const flags = { host: options.host, publicUrl: options.publicUrl };
  const { db, peers } = await openStore(options);
  const live = new Live();
  const host: Host = new Host({
    db,
    now,
    dice,
    onCommit(game, entries) {
      live.tell(game, entries);
      if (game.index.botsDue) bots.wake(game.id);
      if (game.index.lettersDue) courier.collect(game.id);
    },
    onFault: (game, err) => log.error({ game, err }, 'A deadline could not be applied'),
  });
  const courier = new Courier({ db, host, log, now });
  const bots = new BotPlayers({
    ...{ db, peers, host, live, courier, log, now, pause, patience },
    workers: options.workers,
  });

  let listener: Listener;
  const services: Services = {
    ...{ db, peers, host, live, log, flags, now },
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

  const url = ownUrl(flags, listener.port);
  const needsOwnerLink = options.ownerLink || !(await findOwner(db));
  await revoke(services, { kind: 'owner' });
  const ownerLink = needsOwnerLink
    ? await issueLink(services, { kind: 'owner' }, flags.publicUrl ?? url)
    : undefined;

  let checking = Promise.resolve();
  const passDeadlines = (): Promise<void> => {
    checking = checking
      .then(() => host.passDeadlines())
      .then(() => bots.wakeAll())
      .then(() => courier.collectAll())
      .catch((err) => log.error({ err }, 'Deadlines could not be read'));
    return checking;
  };
  const timer = setInterval(passDeadlines, DEADLINE_CHECK_EVERY);
  await passDeadlines();
  const crier = new Crier(services);

  return {
    url,
    address: publicAddress(flags, club, listener.port),
    ownerLink,
    passDeadlines,
    botsDone: () => bots.done(),
    postNotice: () => crier.round(),
    async stop() {
      clearInterval(timer);
      await Promise.all([listener.close(), checking, bots.stop(), crier.stop()]);
      await courier.done();
      await db.destroy();
    },
  };
}
