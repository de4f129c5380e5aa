import { z } from 'zod';
import { d6 } from '../../src/kernel/dice.ts';
import { Rehearsal } from '../../src/kernel/rehearsal.ts';

export const ann = { id: 'ann', name: 'Ann' };
export const ben = { id: 'ben', name: 'Ben' };
export const judge = { id: 'judge', name: 'Judge' };

const ask = (id, seat) => ({
  id,
  seats: [seat],
  title: id,
  action: id,
  deadline: { id, at: null },
});
const paces = z.int().min(1).max(6);

const CHANGES = {
  aimed: ({ aim }) => ({ aim }),
  ordered: () => ({}),
  moved: ({ at }) => ({ at }),
  'held-fire': () => ({ spent: true }),
  fired: () => ({ spent: true }),
  hit: () => ({ hit: true }),
};

/** A toy game. Ben secretly aims at a spot on Ann's path, and may fire as she runs across it. */
const raid = {
  id: 'raid',
  name: 'Raid',
  version: 1,
  found: () => ({ type: 'founded' }),
  begin: () => ({ at: 0, aim: null, spent: false, hit: false }),
  apply: (state, event) => Object.assign(state, CHANGES[event.type](event)),

  firstFrame: { procedure: 'raid', step: 'orders' },
  procedures: {
    raid: { orders: () => 'wait' },
    run: {
      pace(play, left) {
        const { state } = play;
        if (left === 0 || state.hit) return 'done';
        play.announce({ type: 'moved', at: state.at + 1 });
        if (state.at === state.aim) play.interrupt({ procedure: 'overwatch', step: 'decide' });
        return { go: 'pace', locals: left - 1 };
      },
    },
    overwatch: { decide: ({ state }) => (state.spent ? 'done' : 'wait') },
  },

  questions: {
    aim: {
      answer: paces,
      open: ({ aim }) => (aim ? [] : [ask('aim', 'ben')]),
      resolve: (play, _ask, aim) => play.confide(['ben'], { type: 'aimed', aim }),
    },
    run: {
      public: true,
      answer: paces,
      open: ({ aim, at }, frame) =>
        aim && frame.procedure === 'raid' ? [ask(`run:${at}`, 'ann')] : [],
      options: () => ({ most: 6 }),
      resolve(play, _ask, locals) {
        play.announce({ type: 'ordered' });
        play.interrupt({ procedure: 'run', step: 'pace', locals });
      },
    },
    fire: {
      answer: z.boolean(),
      open: ({ spent }, frame) =>
        frame.procedure === 'overwatch' && !spent ? [ask('fire', 'ben')] : [],
      resolve(play, _ask, fires) {
        play.announce({ type: fires ? 'fired' : 'held-fire' });
        if (fires && d6(play.dice, 'shot') >= 4) play.announce({ type: 'hit' });
      },
      byDefault: (play) => play.confide(['ben'], { type: 'held-fire' }),
    },
  },
  commands: {
    place: {
      by: 'organiser',
      previewable: true,
      args: z.object({ at: z.int() }),
      run: (play, { at }) => play.announce({ type: 'moved', at }),
    },
  },

  turn: () => 1,
  deadline: ({ at, aim, spent }) => (at === aim && !spent ? { id: 'fire', at: null } : null),
  viewerOf: (_state, { id }) => ({ seats: [id], organiser: id === judge.id, seesSecrets: false }),
  narrate(_state, event) {
    if (event.type === 'aimed') return { rule: 'RAID-1', text: `Ben aims at ${event.aim}.` };
    return event.type === 'moved' ? { rule: 'RAID-2', text: `Ann is at ${event.at}.` } : undefined;
  },
};

export const startRaid = () => new Rehearsal(raid, {}, judge);
