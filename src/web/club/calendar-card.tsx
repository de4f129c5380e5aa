import { CalendarPlus } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Address } from '../../server/address.ts';
import { call, useTask } from '../shared/api.ts';
import { Button } from '../shared/button.tsx';
import { CopyText } from '../shared/copy-text.tsx';
import { ErrorNotice, Notice } from '../shared/notice.tsx';
import { Sheet } from '../shared/sheet.tsx';

const PATH = '/me/calendar';

function Subscription({ url, reach }: Address): ReactElement {
  return (
    <>
      <a className="button primary" href={url.replace(/^https?/, 'webcal')}>
        Open in my calendar app
      </a>
      <p>For Google Calendar, copy the address and add it on the web, under “From URL”.</p>
      <CopyText label="Address" text={url} rows={3} />
      {reach !== 'internet' && (
        <Notice tone="warn">
          The club is not on the internet, so online calendars such as Google's cannot fetch it.
        </Notice>
      )}
      <p className="faint small">Whoever has the address sees these dates, and nothing else.</p>
    </>
  );
}

export function CalendarCard(): ReactElement {
  const make = useTask(() => call<Address>('POST', PATH));
  const end = useTask(() => call('DELETE', PATH).then(() => true));
  return (
    <section className="card stack tight">
      <h2>Your calendar</h2>
      <p>
        Your deadlines and games, kept up to date in your own calendar. Making a new address ends
        the last.
      </p>
      <Button
        disabled={make.busy}
        onClick={() => {
          end.reset();
          make.run();
        }}
      >
        <CalendarPlus /> Add to my calendar
      </Button>
      <Button look="quiet" onClick={() => end.run()}>
        Withdraw the address
      </Button>
      <ErrorNotice error={make.error ?? end.error} />
      {end.result && <Notice tone="good">No address opens your calendar now.</Notice>}
      {make.result && (
        <Sheet title="Your calendar" onClose={make.reset}>
          <Subscription {...make.result} />
        </Sheet>
      )}
    </section>
  );
}
