import type { UseQueryResult } from '@tanstack/react-query';
import type { Identity } from '../../server/routes/club.ts';
import { useGet } from './api.ts';

export function useIdentity(): UseQueryResult<Identity> {
  return useGet<Identity>('/me');
}

/** Whether they may start events and look after the club's data. */
export function mayOrganise(identity: Identity | undefined): boolean {
  const role = identity?.member?.role;
  return role === 'owner' || role === 'organiser';
}
