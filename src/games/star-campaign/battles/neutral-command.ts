import { z } from 'zod';
import { must } from '../../../kernel/refusal.ts';
import { battleOf, nameOf, pendingBattles, seatOf } from '../../../season/season.ts';
import { realmOf } from '../campaign.ts';
import type { CampaignQuestion } from '../events.ts';
import { playersPresent } from '../orders/question.ts';
import { defendingLeader } from './victory.ts';

/** STAR-7: each player with no battle this turn is offered a neutral army that has no commander. */
export const commandQuestion: CampaignQuestion<{ accept: boolean }> = {
  public: true,
  answer: z.object({ accept: z.boolean() }),
  open(campaign) {
    const neutrals = pendingBattles(campaign).map((battle) => ({
      battle,
      neutral: campaign.neutrals[defendingLeader(battle)],
    }));
    const leaderless = neutrals.filter(
      ({ battle, neutral }) => battle.status === 'unfought' && neutral && !neutral.commander,
    );
    const commanders = new Set(neutrals.map(({ neutral }) => neutral?.commander?.id));
    const idle = playersPresent(campaign).filter((seat) => {
      const { person } = seatOf(campaign, seat);
      return (
        person &&
        !commanders.has(person) &&
        realmOf(campaign, seat).battles.length === 0 &&
        !campaign.declined.includes(seat)
      );
    });
    return idle.flatMap((seat, place) => {
      const { battle } = leaderless[place % leaderless.length] ?? {};
      if (!battle) return [];
      const title = `Will you command ${nameOf(campaign, defendingLeader(battle))} in ${battle.title}?`;
      return {
        id: `command:${battle.id}:${seat}`,
        seats: [seat],
        subject: battle.id,
        title,
        action: 'Answer',
        deadline: null,
      };
    });
  },
  resolve(play, ask, { accept }, seat) {
    if (!accept) return play.announce({ type: 'command-declined', seat });
    const battle = battleOf(play.state, ask.subject);
    const { person, name } = seatOf(play.state, seat);
    play.announce({
      type: 'commander-set',
      battle: battle.id,
      seat: defendingLeader(battle),
      commander: { id: must(person, 'person'), name },
    });
  },
  byDefault: (play, ask) =>
    play.announce({ type: 'command-declined', seat: must(ask.seats[0], 'seat') }),
};
