import { z } from 'zod';
import { verdictOf } from '../../games/saved-list.ts';
import { line, paragraph } from '../../kernel/input.ts';
import { refuse } from '../../kernel/refusal.ts';
import { addWaiver, findList, removeWaivers, type StoredList } from '../../store/lists.ts';
import { route } from '../route.ts';
import type { Services } from '../services.ts';

export interface SharedList extends Pick<StoredList, 'saved'> {
  owner: string;
  /** For its owner alone: its id in their library. */
  id?: string;
  waivers: (Omit<StoredList['waivers'][number], 'member'> & { mine: boolean })[];
}

const finding = line(400);

async function sharedList({ db }: Services, share: string): Promise<StoredList> {
  return (
    (await findList(db, 'share', share)) ??
    refuse('not-found', 'This list is no longer shared. Ask its owner for a new link.')
  );
}

export const sharedListRoutes = [
  route({
    method: 'get',
    path: '/shared-lists/{link}',
    summary: 'A list that its owner has shared',
    returns: '`{ owner, saved, waivers }`.',
    access: 'anyone',
    async handle({ services, member: reader, param }): Promise<SharedList> {
      const { id, owner, saved, waivers } = await sharedList(services, param('link'));
      return {
        id: owner.id === reader?.id ? id : undefined,
        owner: owner.name,
        saved,
        waivers: waivers.map(({ member, ...waiver }) => ({
          ...waiver,
          mine: member === reader?.id,
        })),
      };
    },
  }),

  route({
    method: 'post',
    path: '/shared-lists/{link}/waivers',
    summary: "Waive a violation in your opponent's list",
    access: 'member',
    body: z.object({ key: finding, note: paragraph(200).optional() }),
    async handle({ services, member, param, body: { key, note } }) {
      const { id, owner, saved, waivers } = await sharedList(services, param('link'));
      if (owner.id === member.id)
        refuse('forbidden', 'Only your opponent can waive a rule for you.', 'CLUB-10');
      const broken = new Set(verdictOf(saved).violations.map((violation) => violation.key));
      if (!broken.has(key)) refuse('stale', 'The list has changed. Read its verdict again.');
      const lapsed = waivers.map((waiver) => waiver.key).filter((waived) => !broken.has(waived));
      await removeWaivers(services.db, id, lapsed);
      await addWaiver(services.db, {
        list: id,
        finding: key,
        member: member.id,
        note: note || null,
      });
    },
  }),

  route({
    method: 'delete',
    path: '/shared-lists/{link}/waivers',
    summary: 'Take back a waiver that you gave',
    access: 'member',
    query: z.object({ key: finding }),
    async handle({ services, member, param, query }) {
      const { id, waivers } = await sharedList(services, param('link'));
      const waiver = waivers.find(({ key }) => key === query.key);
      if (waiver && waiver.member !== member.id)
        refuse('forbidden', `Only ${waiver.by} can take that waiver back.`);
      await removeWaivers(services.db, id, [query.key]);
    },
  }),
];
