import type { Logger } from 'pino';
import type { ClubSettings } from '../store/club.ts';
import type { Database } from '../store/schema.ts';
import type { Flags } from './address.ts';
import type { Host } from './host.ts';
import type { Live } from './live.ts';

/** What routes work with. */
export interface Services {
  db: Database;
  host: Host;
  live: Live;
  log: Logger;
  flags: Flags;
  now(): number;
  port(): number;
  /** Starts listening wherever these settings call for. */
  relisten(club: ClubSettings): Promise<void>;
}
