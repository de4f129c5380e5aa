import './catching-up.css';
import { Fragment, type ReactElement, type ReactNode, useEffect, useState } from 'react';
import { Button } from '../shared/button.tsx';
import { useEdition } from '../shared/edition.ts';

const LOOK_EVERY = 500;
const RELOADED_FOR = 'reloaded-for';

let lastTouched: string | undefined;
for (const type of ['pointerdown', 'input']) {
  addEventListener(type, () => {
    lastTouched = location.pathname;
  });
}

/** A reload would throw away what they are filling in. */
function isBusy(): boolean {
  const isTouched = lastTouched === location.pathname;
  return document.querySelector(isTouched ? 'dialog[open], form' : 'dialog[open]') !== null;
}

/** Once for each build, since a cache or a second server may hand out the old one again. */
function useReloadFor(update: string | undefined): void {
  useEffect(() => {
    if (!update) return;
    const timer = setInterval(() => {
      if (isBusy() || sessionStorage.getItem(RELOADED_FOR) === update) return;
      sessionStorage.setItem(RELOADED_FOR, update);
      location.reload();
    }, LOOK_EVERY);
    return () => clearInterval(timer);
  }, [update]);
}

/** After a restore, everything inside is drawn afresh. After an update, the page is loaded afresh. */
export function CatchingUp({ children }: { children: ReactNode }): ReactElement {
  const { eras, update } = useEdition();
  const restores = Math.max(0, eras.length - 1);
  const [noticed, setNoticed] = useState(0);
  useReloadFor(update);
  return (
    <>
      <Fragment key={restores}>{children}</Fragment>
      <aside className="catching-up screen-only" aria-live="polite">
        {restores > noticed && (
          <p className="card row nowrap">
            <span className="grow">
              The club was restored from a backup. Check that your latest moves are still here.
            </span>
            <Button onClick={() => setNoticed(restores)}>OK</Button>
          </p>
        )}
        {update && (
          <p className="card row nowrap">
            <span className="grow">Warclerk has been updated.</span>
            <Button onClick={() => location.reload()}>Reload</Button>
          </p>
        )}
      </aside>
    </>
  );
}
