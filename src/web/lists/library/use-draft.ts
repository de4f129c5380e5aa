import { useEffect, useRef, useState } from 'react';
import type { SavedList } from '../../../games/saved-list.ts';
import { Refusal } from '../../../kernel/refusal.ts';
import type { ListEdit, StoredList } from '../../../store/lists.ts';
import { call, queries, randomId, refresh } from '../../shared/api.ts';
import { keep, readKept } from '../../shared/kept.ts';
import { ready } from './library-api.ts';

const PAUSE = 500;
const RETRY_AFTER = 3000;
const REMEMBERED_REVISIONS = 50;

export interface Draft {
  saved: SavedList;
  unsaved: boolean;
  /** Why the last save failed. */
  trouble?: Error;
  change(saved: SavedList): void;
  /** Saves over whatever another device has saved. */
  insist(): void;
  /** Gives up this device's changes. */
  discard(): void;
}

/** The changes to a list that this device has not yet been able to save. */
export function unsavedEdit(id: string): ListEdit | undefined {
  return readKept(`list-${id}`);
}

export function forgetEdit(id: string): void {
  keep(`list-${id}`, undefined);
}

/** Saves a list as it is edited. Until the club has an edit, the device keeps it and tries again. */
export function useDraft(stored: StoredList): Draft {
  const { id } = stored;
  const [edit, setEdit] = useState(() => unsavedEdit(id));
  // What was saved is tidied, so the page goes on showing it as it was typed.
  const [typed, setTyped] = useState<ListEdit>();
  const [trouble, setTrouble] = useState<Error>();
  const latest = useRef(edit);
  const sending = useRef(false);
  const wasRefused = useRef(false);

  function hold(next: ListEdit | undefined): void {
    // Another tab may have left an edit of its own there.
    if (next || unsavedEdit(id)?.revision === latest.current?.revision) keep(`list-${id}`, next);
    latest.current = next;
    wasRefused.current = false;
    setEdit(next);
  }

  async function send(): Promise<void> {
    const sent = latest.current;
    if (!sent || sending.current) return;
    sending.current = true;
    const { revision } = sent;
    // A save can land without its answer arriving, and must not then look like another device's.
    const replaces = [...new Set([...sent.replaces, revision])].toSpliced(
      1,
      Math.max(0, sent.replaces.length - REMEMBERED_REVISIONS),
    );
    latest.current = { ...sent, replaces };
    keep(`list-${id}`, latest.current);
    try {
      const saved = ready(sent.saved);
      const queryKey = [`/lists/${id}`];
      await call('PUT', `/lists/${id}`, { revision, replaces, saved });
      await queries.cancelQueries({ queryKey });
      queries.setQueryData<StoredList>(queryKey, (old) => old && { ...old, revision, saved });
      void refresh((path) => path === '/lists');
      const now = latest.current;
      setTyped(sent);
      setTrouble(undefined);
      hold(now && now.revision !== revision ? { ...now, replaces: [revision] } : undefined);
    } catch (error) {
      wasRefused.current =
        error instanceof Refusal && !['too-fast', 'fault'].includes(error.reason.code);
      if (wasRefused.current) await refresh();
      setTrouble(error as Error);
    } finally {
      sending.current = false;
    }
  }

  const sendLatest = useRef(send);
  useEffect(() => {
    sendLatest.current = send;
  });
  useEffect(() => {
    if (!edit) return undefined;
    const pause = setTimeout(() => sendLatest.current(), PAUSE);
    const retry = setInterval(() => !wasRefused.current && sendLatest.current(), RETRY_AFTER);
    return () => {
      clearTimeout(pause);
      clearInterval(retry);
    };
  }, [edit]);
  useEffect(() => () => void sendLatest.current(), []);

  // The query tells of a save a moment after this state does.
  const known = queries.getQueryData<StoredList>([`/lists/${id}`]) ?? stored;
  return {
    saved: edit?.saved ?? (typed?.revision === known.revision ? typed.saved : known.saved),
    unsaved: edit !== undefined,
    trouble: edit && trouble,
    change: (saved) =>
      hold({ revision: randomId(), replaces: latest.current?.replaces ?? [known.revision], saved }),
    insist() {
      setTrouble(undefined);
      if (latest.current) hold({ ...latest.current, replaces: [known.revision] });
    },
    discard() {
      setTrouble(undefined);
      hold(undefined);
    },
  };
}
