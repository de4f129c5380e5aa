import { Command } from 'commander';
import { dataOption, placeOf } from './input.ts';

const USUAL_ADDRESS = 'http://localhost:4040';

export function ownerLinkCommand(): Command {
  return new Command('owner-link')
    .description('print a new link that signs the owner in, even while the club runs')
    .addOption(dataOption())
    .action(async (flags: { data: string }) => {
      // Loaded here, so that the other commands start quickly.
      const { readClub } = await import('../store/club.ts');
      const { lastAddress, leaveOwnerLink } = await import('../store/owner-link.ts');
      const { withReader } = await import('../store/reader.ts');
      const place = placeOf(flags);
      const link = await withReader(place, async (db) => {
        const { reach, publicUrl } = await readClub(db);
        const address =
          (reach === 'internet' && publicUrl) || (await lastAddress(place)) || USUAL_ADDRESS;
        return new URL(`/join#${await leaveOwnerLink(db, place, Date.now())}`, address);
      });
      console.error(
        'It works once. If the club is at another address, change the part before /join.',
      );
      console.log(link.href);
    });
}
