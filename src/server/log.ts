import { type Logger, pino } from 'pino';

/** Lines of JSON on standard error, written at once so that a crash loses none. */
export function openLog(level = 'warn'): Logger {
  const destination = pino.destination({ fd: 2, maxLength: 2 ** 20 });
  // A log on a full disk must not stop the club.
  destination.on('error', () => {});
  return pino({ level }, destination);
}
