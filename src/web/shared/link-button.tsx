import { QrCode as QrIcon } from 'lucide-react';
import { type ComponentProps, type ReactElement, type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import type { Address } from '../../server/address.ts';
import { call, useTask } from './api.ts';
import { Button } from './button.tsx';
import { CopyText } from './copy-text.tsx';
import { useIdentity } from './identity.ts';
import { ErrorNotice, Notice } from './notice.tsx';
import { QrCode } from './qr-code.tsx';
import { Sheet } from './sheet.tsx';

interface LinkButtonProps extends Pick<ComponentProps<typeof Button>, 'look'> {
  /** The route that makes the link, and what to send it. */
  path: string;
  body?: unknown;
  title: string;
  /** What the link does, and whom to give it to. */
  about: ReactNode;
  /** Shown under the link: a way to withdraw it, say. */
  footer?(close: () => void): ReactNode;
  children: ReactNode;
}

function LocalOnly({ onShow }: { onShow(): void }): ReactElement {
  const isOwner = useIdentity().data?.member?.role === 'owner';
  return (
    <>
      <Notice tone="warn">
        This link works only on this computer, so phones cannot open it.
        {!isOwner && " Ask the club's owner to open the club to the Wi-Fi or the internet."}
      </Notice>
      {isOwner && (
        <Link href="~/club" className="button primary">
          Let phones reach the club
        </Link>
      )}
      <Button onClick={onShow}>Show it anyway</Button>
    </>
  );
}

function SharedLink({
  url,
  reach,
  about,
  children,
}: Address & { about: ReactNode; children: ReactNode }): ReactElement {
  const [warned, setWarned] = useState(false);
  if (reach === 'computer' && !warned) return <LocalOnly onShow={() => setWarned(true)} />;
  return (
    <>
      <p>{about}</p>
      <QrCode url={url} />
      {reach === 'wifi' && <Notice>It opens only on the same Wi-Fi as the club's computer.</Notice>}
      <CopyText label="Link" text={url} />
      {children}
    </>
  );
}

/** Makes a link, and shows it as a QR code and as text. */
export function LinkButton({
  path,
  body,
  title,
  about,
  footer,
  look,
  children,
}: LinkButtonProps): ReactElement {
  const { run, busy, error, result, reset } = useTask(() => call<Address>('POST', path, body));
  return (
    <>
      <Button look={look} disabled={busy} onClick={() => run()}>
        <QrIcon /> {children}
      </Button>
      <ErrorNotice error={error} />
      {result && (
        <Sheet title={title} onClose={reset}>
          <SharedLink {...result} about={about}>
            {footer?.(reset)}
          </SharedLink>
        </Sheet>
      )}
    </>
  );
}
