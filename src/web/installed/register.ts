import worker from './app-worker.ts?worker&url';

/** Phones install only what comes over HTTPS. Without the worker, all but the apology still works. */
export function readyForInstalling(): void {
  if (location.protocol === 'https:')
    navigator.serviceWorker?.register(worker, { scope: '/' }).catch(() => {});
}
