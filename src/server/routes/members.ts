import { z } from 'zod';
import { must, refuse } from '../../kernel/refusal.ts';
import { playerName } from '../../season/seats.ts';
import { findMember, listMembers, type Member, updateMember } from '../../store/members.ts';
import { forgetSession, signIn } from '../access.ts';
import { noteSignInLink } from '../link-notes.ts';
import { revoke, signOutEverywhere } from '../links.ts';
import { route } from '../route.ts';
import type { Services } from '../services.ts';
import { linkFor } from './club.ts';

const LINK = '`{ url, reach }`: the link, and who can open it.';

async function otherMember({ db }: Services, id: string): Promise<Member> {
  const member = (await findMember(db, id)) ?? refuse('not-found', 'There is no such member.');
  return member.role === 'owner' ? refuse('owner', 'That cannot be done to the owner.') : member;
}

export const memberRoutes = [
  route({
    method: 'put',
    path: '/me',
    summary: 'Change your name in the club',
    access: 'member',
    body: z.object({ name: playerName }),
    handle: ({ services, member, body }) => updateMember(services.db, member.id, body),
  }),

  route({
    method: 'post',
    path: '/me/link',
    summary: 'Make your personal link for other devices, in place of any earlier one',
    returns: LINK,
    access: 'member',
    inTurn: 'links',
    async handle({ services, context, member }) {
      const grant = { kind: 'personal', member: member.id } as const;
      await revoke(services, grant);
      return linkFor(services, context, grant);
    },
  }),

  route({
    method: 'delete',
    path: '/me/session',
    summary: 'Sign this browser out',
    access: 'member',
    async handle({ services, context }) {
      await revoke(services, { hash: must(context.get('session'), 'session').token });
      forgetSession(context);
    },
  }),

  route({
    method: 'delete',
    path: '/me/sessions',
    summary: 'Sign out of every other device, and end your personal link and calendar',
    access: 'member',
    inTurn: 'links',
    async handle({ services, context, member }) {
      await signOutEverywhere(services, member.id);
      await signIn(services, context, member);
    },
  }),

  route({
    method: 'get',
    path: '/members',
    summary: "The club's members",
    returns: '`[{ id, name, role }]`.',
    access: 'owner',
    handle: ({ services }) => listMembers(services.db),
  }),

  route({
    method: 'put',
    path: '/members/{member}',
    summary: 'Say whether a member may start events',
    access: 'owner',
    body: z.object({ role: z.enum(['organiser', 'member']) }),
    inTurn: 'links',
    async handle({ services, param, body }) {
      const { id } = await otherMember(services, param('member'));
      // Whoever made such a link could do so only because this was a plain member.
      await revoke(services, { kind: 'restore', member: id });
      await updateMember(services.db, id, body);
    },
  }),

  route({
    method: 'post',
    path: '/members/{member}/link',
    summary: 'Make a link that signs a member back in once, and signs out their other devices',
    returns: LINK,
    access: 'owner',
    inTurn: 'links',
    async handle({ services, context, member, param }) {
      const { id } = await otherMember(services, param('member'));
      await noteSignInLink(services, member, id);
      const grant = { kind: 'restore', member: id } as const;
      await revoke(services, grant);
      return linkFor(services, context, grant);
    },
  }),

  route({
    method: 'delete',
    path: '/members/{member}/sessions',
    summary: 'Sign a member out of every device, and end their personal link',
    access: 'owner',
    inTurn: 'links',
    handle: async ({ services, param }) =>
      signOutEverywhere(services, (await otherMember(services, param('member'))).id),
  }),

  route({
    method: 'post',
    path: '/club/invitations',
    summary: 'Invite people to the club, without a seat in any event',
    returns: LINK,
    access: 'organiser',
    handle: ({ services, context }) => linkFor(services, context, { kind: 'club-invitation' }),
  }),

  route({
    method: 'delete',
    path: '/club/invitations',
    summary: 'End every invitation to the club',
    access: 'organiser',
    handle: ({ services }) => revoke(services, { kind: 'club-invitation' }),
  }),
];
