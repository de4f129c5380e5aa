import type { Referee } from '../../../../battle/field.ts';
import { seatOf } from '../../../../battle/lobby/seats.ts';
import { file, tearUp } from '../../../../battle/secrets.ts';
import { unitNamed } from '../../../../battle/turn/phase-question.ts';
import { refuse } from '../../../../kernel/refusal.ts';
import { bearersOf, giftWords, reveal, ruleMarks } from '../gifts.ts';
import { modelsOf, standing } from '../models.ts';
import { markOut, settle } from '../objectives.ts';
import {
  type Endowment,
  type Filed,
  giftPaper,
  papersOf,
  playerName,
  questPaper,
} from '../papers.ts';
import type { Amending } from './amendments.ts';

/** The game master's hand on abilities and objectives. Nobody else hears of one that is secret. */

function named<Paper extends { id: string }>(papers: readonly Paper[], id: string): Paper {
  return (
    papers.find((each) => each.id === id) ?? refuse('not-found', 'There is no such thing any more.')
  );
}

function requireNew({ battle }: Referee, id: string, name: string): void {
  if (battle.papers?.[id]) refuse('taken', `They have one called "${name}" already.`);
}

export function endow(referee: Referee, paper: Filed<Endowment>): void {
  const { id, readers, content } = paper;
  requireNew(referee, id, content.gift.name);
  const text = `${bearersOf(referee.battle, content.models)} has a secret ability: ${giftWords(content.gift)}`;
  if (readers) file(referee, id, { readers, content }, { text, rule: 'HERO-14' });
  else reveal(referee, paper);
}

export function giveAbility(referee: Referee, { models, gift }: Amending<'give-ability'>): void {
  const bearers = standing(referee.battle, models);
  if (bearers.length < models.length) refuse('not-found', 'No such model is standing.');
  const [seat, ...others] = new Set(
    bearers.map(({ model }) => unitNamed(referee.battle, model.home).seat),
  );
  if (others.length > 0)
    refuse('bad-input', "An ability is given to one player's models at a time.");
  endow(referee, giftPaper(seat, { gift, models }));
}

export function takeAbility(referee: Referee, { id }: Amending<'take-ability'>): void {
  const { battle } = referee;
  const { readers, content } = named(papersOf(battle, 'gift'), id);
  const text = `${bearersOf(battle, content.models)} has lost an ability: ${content.gift.name}.`;
  tearUp(referee, id, { text, rule: 'HERO-14' });
  const marks = readers ? [] : ruleMarks(content);
  for (const unit of new Set(standing(battle, content.models).map((each) => each.unit)))
    for (const mark of marks) referee.announce({ type: 'unmarked', unit: unit.id, id: mark.id });
}

export function giveObjective(
  referee: Referee,
  { seat, objective, units }: Amending<'give-objective'>,
): void {
  const { battle } = referee;
  const ids = units?.map((id) => unitNamed(battle, id).id);
  const models =
    ids && modelsOf(battle, ({ id, partOf }) => ids.includes(partOf ?? id) || ids.includes(id));
  const quest = questPaper({ seat: seatOf(battle, seat).id, objective, models });
  const { id, ...paper } = quest;
  requireNew(referee, id, objective.name);
  const text = `${playerName(battle, seat)} has a new objective: ${objective.name}.`;
  file(referee, id, paper, { text, rule: 'HERO-16' });
  if (!paper.readers) markOut(referee, quest);
}

export function takeObjective(referee: Referee, { id }: Amending<'take-objective'>): void {
  const { battle } = referee;
  const { seat, objective } = named(papersOf(battle, 'objective'), id).content;
  const text = `${playerName(battle, seat)} no longer has an objective: ${objective.name}.`;
  tearUp(referee, id, { text, rule: 'HERO-16' });
  if (battle.markers.some((marker) => marker.id === id))
    referee.announce({ type: 'marker-removed', id });
}

export function judgeObjective(referee: Referee, { id, met }: Amending<'judge'>): void {
  settle(referee, named(papersOf(referee.battle, 'objective'), id), met);
}
