import { useEffect } from 'react';

/** Browsers withhold it over plain HTTP. */
export const CAN_STAY_AWAKE = 'wakeLock' in navigator;

/** The browser lets go whenever the page is hidden, so it is asked again each time that it is shown. */
export function useWakeLock(wanted: boolean): void {
  useEffect(() => {
    if (!wanted || !CAN_STAY_AWAKE) return;
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    function hold(): void {
      if (document.visibilityState !== 'visible') return;
      // A phone that is saving power refuses, and then the screen sleeps as usual.
      lock = navigator.wakeLock.request('screen').catch(() => undefined);
    }
    hold();
    document.addEventListener('visibilitychange', hold);
    return () => {
      document.removeEventListener('visibilitychange', hold);
      void lock?.then((held) => held?.release());
    };
  }, [wanted]);
}
