import { expect, test } from 'vitest';
import { sectorBattle } from '../../test/support/sector-battle.ts';
import { ironVigil } from '../forces/samples/iron-vigil.ts';

test('CLUB-5: a date is offered once, and a player offers 40 at most', () => {
  const { run, battle } = sectorBattle();
  const offer = (minute) =>
    run({
      type: 'offer-date',
      seat: 'p1',
      battle: battle().id,
      date: `2027-02-01T19:${10 + minute}`,
    });
  for (let minute = 0; minute < 40; minute++) offer(minute);
  expect(offer(0)).toEqual([]);
  expect(() => offer(40)).toThrow('You have offered 40 dates');
});

test('CLUB-4: a deadline is moved by its id, and moving it or resuming twice does nothing', () => {
  const { run, campaign } = sectorBattle();
  const extend = (deadline) => run({ type: 'extend', deadline, to: '2027-03-01T20:00' });
  expect(() => extend('an old one')).toThrow('already passed');
  const { id } = campaign().clock.turn;
  extend(id);
  expect(campaign().clock.turn).toEqual({ id, at: Date.parse('2027-03-01T20:00Z') });
  expect([extend(id), run({ type: 'resume' })]).toEqual([[], []]);
});

test('CLUB-8: a list needs units, and only what it breaks can be waived, once', () => {
  const list = ironVigil.lists[200];
  const { run, campaign } = sectorBattle({ lists: [list] });
  expect(() => run({ type: 'enter-list', seat: 'p1', list: { ...list, units: [] } })).toThrow(
    'has no units yet',
  );
  expect(() => run({ type: 'waive', list: 'p1-1', key: 'nothing' })).toThrow('no longer breaks');
  campaign().lists['p1-1'].waivers.push({ key: 'known' });
  expect(run({ type: 'waive', list: 'p1-1', key: 'known' })).toEqual([]);
});

test('MAP-11: a forfeit is against somebody in the battle, and a settled battle is not decided again', () => {
  const { run, battle } = sectorBattle({
    players: { Red: ['A2'], Blue: ['C2', 'B2'], Green: ['D4'] },
    before: ({ order }) => order('p3', 'pass'),
  });
  const forfeit = (against) =>
    run({ type: 'decide', battle: battle().id, ruling: { how: 'forfeit', against } });
  expect(() => forfeit('p3')).toThrow('not in that battle');
  forfeit('p1');
  expect(() => forfeit('p2')).toThrow('settled meanwhile');
});

test('CLUB-4: a turn’s orders are not due within 12 hours of being set', () => {
  const dueAfter = (now) => {
    const { rehearsal, run, campaign, battle } = sectorBattle({
      schedule: { orders: 'Wednesday 20:00', battles: 'Sunday 22:00' },
    });
    rehearsal.now = Date.parse(now);
    run({ type: 'decide', battle: battle().id, ruling: { how: 'forfeit', against: 'p2' } });
    return new Date(campaign().clock.step.at).toISOString();
  };
  expect(['2027-01-06T07:59Z', '2027-01-06T08:01Z'].map(dueAfter)).toEqual([
    '2027-01-06T20:00:00.000Z',
    '2027-01-13T20:00:00.000Z',
  ]);
});
