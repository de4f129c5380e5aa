import type { Context, MiddlewareHandler } from 'hono';
import { secureHeaders } from 'hono/secure-headers';
import { rateLimiter } from 'hono-rate-limiter';
import { refuse } from '../kernel/refusal.ts';
import { type Env, isHttps, senderAddress, spectatorPass } from './access.ts';
import type { Services } from './services.ts';

const HEADERS: Parameters<typeof secureHeaders>[0] = {
  xFrameOptions: 'DENY',
  permissionsPolicy: { camera: [], geolocation: [], microphone: [], payment: [], usb: [] },
  contentSecurityPolicy: {
    defaultSrc: ["'self'"],
    imgSrc: ["'self'", 'data:', 'blob:'],
    objectSrc: ["'none'"],
    baseUri: ["'none'"],
    formAction: ["'self'"],
    frameAncestors: ["'none'"],
  },
};

// A club may have the top of somebody's domain, whose other hosts are not ours to speak for.
const overHttps = secureHeaders({ ...HEADERS, strictTransportSecurity: 'max-age=31536000' });

const overHttp = secureHeaders({
  ...HEADERS,
  // Browsers ignore these there, with a warning.
  strictTransportSecurity: false,
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
});

export const securityHeaders: MiddlewareHandler = (context, next) =>
  (isHttps(context) ? overHttps : overHttp)(context, next);

/** Browsers say this only over HTTPS. Elsewhere, what keeps other pages out is the body's type. */
export const ownPagesOnly: MiddlewareHandler = (context, next) => {
  const site = context.req.header('sec-fetch-site');
  if ((site === 'cross-site' || site === 'same-site') && context.req.method !== 'GET')
    refuse('forbidden', "Only the club's own pages may change anything.");
  return next();
};

/** For each signed-in browser, or each address for those that are not. */
export const REQUESTS_A_MINUTE = 3000;

/** Everyone who watches by one link has the same cookie, and may be in the same room. */
export const SPECTATORS_SHARE = 20;

export function rateLimit(services: Services): MiddlewareHandler<Env> {
  const limiter = (
    limit: number,
    keyOf: (context: Context<Env>) => string,
  ): MiddlewareHandler<Env> =>
    rateLimiter<Env>({
      windowMs: 60_000,
      limit,
      standardHeaders: false,
      keyGenerator: keyOf,
      handler(context) {
        context.header('Retry-After', '60');
        return refuse('too-fast', 'Too many requests. Wait a minute and try again.');
      },
    });
  const address = (context: Context): string => senderAddress(context, services.flags);
  const alone = limiter(
    REQUESTS_A_MINUTE,
    (context) => context.get('session')?.token ?? address(context),
  );
  const crowd = limiter(SPECTATORS_SHARE * REQUESTS_A_MINUTE, address);

  return async (context, next) => {
    const game = context.get('session') ? undefined : context.req.path.match(/\/games\/(\w+)/)?.[1];
    const watches = game && (await spectatorPass(services, context, game));
    return (watches ? crowd : alone)(context, next);
  };
}
