import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { RunSummary } from '../../store/lab.ts';
import { call } from '../shared/api.ts';

const POLL_EVERY = 1000;

export function runPath(id: string): string {
  return `/lab/runs/${encodeURIComponent(id)}`;
}

/** Fetched again and again, for as long as a run in it is going. */
export function useWhileRunning<Runs extends RunSummary | RunSummary[]>(
  path: string,
): UseQueryResult<Runs> {
  return useQuery({
    queryKey: [path],
    queryFn: () => call<Runs>('GET', path),
    refetchInterval({ state }) {
      const runs: RunSummary[] = [state.data ?? []].flat();
      return runs.some(({ status }) => status === 'running') && POLL_EVERY;
    },
  });
}
