import { execFileSync } from 'node:child_process';
import { createHash, X509Certificate } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { request } from 'node:http';
import { createServer } from 'node:https';
import { join } from 'node:path';
import { pipeline } from 'node:stream';
import { onTestFinished } from 'vitest';
import { CLUB_HOST } from './browser.ts';
import { scratchFolder } from './club.ts';

function certificate() {
  const cwd = scratchFolder();
  const ask = `req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=${CLUB_HOST}`;
  execFileSync('openssl', `${ask} -keyout key -out cert`.split(' '), { cwd, stdio: 'ignore' });
  return { key: readFileSync(join(cwd, 'key')), cert: readFileSync(join(cwd, 'cert')) };
}

/** An HTTPS proxy on loopback, which does for a club what the manual asks of one, and no more. */
export async function openProxy({ port }) {
  const forward = ({ method, url: path, headers, socket }) =>
    request({
      ...{ host: '127.0.0.1', port, method, path },
      headers: {
        ...headers,
        'x-forwarded-proto': 'https',
        'x-forwarded-for': socket.remoteAddress,
      },
    });
  const { key, cert } = certificate();
  const proxy = createServer({ key, cert }, (asked, answer) => {
    const onward = forward(asked)
      .on('error', () => answer.writeHead(502).end())
      .on('response', (got) =>
        pipeline(got, answer.writeHead(got.statusCode, got.headers), () => {}),
      );
    asked.pipe(onward);
  });
  proxy.on('upgrade', (asked, near) => {
    forward(asked)
      .on('error', () => near.destroy())
      .on('response', () => near.destroy())
      .on('upgrade', ({ headers }, far, head) => {
        const lines = Object.entries(headers).map((header) => header.join(': '));
        near.write(['HTTP/1.1 101 Switching Protocols', ...lines, '', ''].join('\r\n'));
        near.write(head);
        pipeline(near, far, near, () => {});
      })
      .end();
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    proxy.close().closeAllConnections();
  });

  const publicKey = new X509Certificate(cert).publicKey.export({ type: 'spki', format: 'der' });
  const print = createHash('sha256').update(publicKey).digest('base64');
  return {
    url: `https://${CLUB_HOST}:${proxy.address().port}`,
    /** Makes Chromium trust this one certificate. */
    flag: `--ignore-certificate-errors-spki-list=${print}`,
  };
}
