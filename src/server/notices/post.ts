import type { Webhook } from '../../store/webhook.ts';

/** What came of posting a message. */
export interface Posted {
  /** There is no point in posting this message again. */
  finished: boolean;
  /** In words that never hold the address, which is a secret. */
  trouble?: string;
  webhook: Webhook;
}

const SECOND = 1000;

/** Slack takes one message a second. Discord's limit varies, and its answers state it. */
const LEAST_GAP = SECOND;
const LONGEST_GAP = 3600 * SECOND;
const FIRST_RETRY = 5 * SECOND;
const SLOWEST_RETRY = 900 * SECOND;
const PATIENCE = 10 * SECOND;

function gapAskedFor({ headers }: Response): number {
  const spent = headers.get('x-ratelimit-remaining') === '0';
  const seconds = [headers.get('retry-after'), spent && headers.get('x-ratelimit-reset-after')];
  const asked = Math.max(...seconds.map((each) => Number(each) || 0));
  return Math.min(Math.ceil(asked * SECOND), LONGEST_GAP);
}

async function send(
  { url, service }: Webhook,
  body: string,
  stopping?: AbortSignal,
): Promise<Response | undefined> {
  const address = new URL(url);
  // Otherwise Discord answers before it knows that it has the message.
  if (service === 'Discord') address.searchParams.set('wait', 'true');
  // On Node 20, an `AbortSignal.timeout` that only `any` holds is collected, and never fires.
  const overdue = new AbortController();
  const timer = setTimeout(() => overdue.abort(), PATIENCE);
  try {
    const response = await fetch(address, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body,
      redirect: 'manual',
      signal: AbortSignal.any([overdue.signal, ...(stopping ? [stopping] : [])]),
    });
    await response.body?.cancel();
    return response;
  } catch {
    return undefined;
  } finally {
    clearTimeout(timer);
  }
}

export async function post(
  before: Webhook,
  body: string,
  now: () => number,
  stopping?: AbortSignal,
): Promise<Posted> {
  const response = await send(before, body, stopping);
  const [at, { service }] = [now(), before];
  const quietUntil = at + Math.max(LEAST_GAP, response ? gapAskedFor(response) : 0);
  if (response?.ok) {
    const webhook = { ...before, quietUntil, retryAt: 0, failures: 0, postedAt: at };
    return { finished: true, webhook };
  }

  const failed = (why: string, retryAt: number | null, finished = false): Posted => ({
    finished,
    trouble: why,
    webhook: {
      ...before,
      quietUntil,
      retryAt,
      failures: before.failures + 1,
      lastFailure: { at, why },
    },
  });
  const later = at + Math.min(FIRST_RETRY * 2 ** before.failures, SLOWEST_RETRY);
  if (!response) return failed(`${service} could not be reached.`, later);
  const { status } = response;
  if (status === 429) return failed(`${service} asked Warclerk to slow down.`, later);
  if (status >= 500 || status === 408) return failed(`${service} had a fault (${status}).`, later);
  if (status === 400) return failed(`${service} refused a message (${status}).`, later, true);
  // Discord bans those who keep trying a webhook that is gone.
  return failed(`${service} does not take messages at that address (${status}).`, null);
}
