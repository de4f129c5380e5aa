import { z } from 'zod';
import { type UnitReport, unitReportSchema } from '../../battle/report.ts';
import { expandList } from '../../forces/import/longhand.ts';
import { some } from '../../kernel/cases/case-file.ts';
import { reply, type Scene, type Verb, verb } from '../../kernel/cases/dialect.ts';
import type { Action } from '../../kernel/dispatch.ts';
import { instantOf } from '../calendar.ts';
import type { Ruling } from '../results.ts';
import type { Fixture } from '../season.ts';
import type { SeasonView } from '../view.ts';
import { actingSeat, asSide, name, sideNamed } from './names.ts';
import { wallTime } from './position.ts';

/** How a rule set's cases speak of its battles. */
export interface BattleWords<View> {
  battleNamed(view: View, name: string): Fixture;
  /** Turns what a case says happened into what a player would report. */
  claim(view: View, battle: Fixture, written: Record<string, unknown>): unknown;
}

/** By name: a unit's fate, or all that there is to say of it. */
export const writtenUnits: z.ZodType<UnitReport[]> = z
  .record(
    z.string(),
    z.preprocess(
      (unit) => (typeof unit === 'string' ? { fate: unit } : unit),
      unitReportSchema.omit({ name: true }).partial({ fate: true }).strict(),
    ),
  )
  .transform((units) =>
    Object.entries(units).map(([unit, report]) => ({ name: unit, fate: 'intact', ...report })),
  );

/** A battle's name alone, or with more to say. */
export function about<Shape extends z.ZodRawShape>(
  shape: Shape,
): z.ZodType<z.infer<z.ZodObject<Shape>> & { battle: string }> {
  const whole = (written: unknown): unknown =>
    typeof written === 'object' ? written : { battle: written };
  const schema = z.preprocess(whole, z.strictObject({ ...shape, battle: name }));
  return schema as z.ZodType<z.infer<z.ZodObject<Shape>> & { battle: string }>;
}

const rulingSchema = z.looseObject({
  battle: name,
  forfeit: name.optional(),
  unfought: z.literal(true).optional(),
  because: z.string().optional(),
});

/** Dates, results and lists (CLUB-5 to CLUB-8). */
export function battleVerbs<View extends SeasonView>({
  battleNamed,
  claim,
}: BattleWords<View>): Record<string, Verb<View>> {
  function answer(scene: Scene<View>, kind: string, battle: string, content: unknown): Action {
    const { id } = battleNamed(scene.view, battle);
    return reply(scene, kind, content, ({ subject }) => subject === id);
  }

  function answerOffer(accept: boolean): Verb<View> {
    return verb(about({ date: wallTime }), (scene, written) => {
      const { id, offers } = battleNamed(scene.view, written.battle);
      const date = instantOf(written.date, scene.view.clock.zone);
      const offer = offers.findLastIndex((each) => each.date === date);
      return reply(scene, 'date', { accept }, (prompt) => prompt.id === `date:${id}:${offer}`);
    });
  }

  function ruleOn(type: string): Verb<View> {
    return verb(
      rulingSchema,
      ({ view }, { battle: named, forfeit, unfought, because, ...rest }) => {
        const battle = battleNamed(view, named);
        const ruling: Ruling<unknown> = forfeit
          ? { how: 'forfeit', against: sideNamed(view, battle, forfeit) }
          : unfought
            ? { how: 'unfought' }
            : { how: 'fought', claim: claim(view, battle, rest) };
        return { type, battle: battle.id, ruling, reason: because };
      },
    );
  }

  return {
    offers: verb(about({ date: wallTime }), (scene, { battle, date }) => ({
      ...asSide('offer-date', scene, battleNamed(scene.view, battle)),
      date,
    })),
    accepts: answerOffer(true),
    declines: answerOffer(false),
    postpones: verb(name, (scene, battle) =>
      asSide('postpone', scene, battleNamed(scene.view, battle)),
    ),
    'commands the guard at': verb(name, ({ view }, battle) => ({
      type: 'command-neutral',
      battle: battleNamed(view, battle).id,
    })),
    'stands down at': verb(name, (scene, battle) =>
      asSide('stand-down', scene, battleNamed(scene.view, battle)),
    ),

    reports: verb(z.looseObject({ battle: name }), (scene, { battle, ...rest }) =>
      answer(scene, 'result', battle, claim(scene.view, battleNamed(scene.view, battle), rest)),
    ),
    'takes back the report of': verb(name, (scene, battle) =>
      asSide('withdraw-report', scene, battleNamed(scene.view, battle)),
    ),
    confirms: verb(about({ units: writtenUnits.optional() }), (scene, { battle, units }) =>
      answer(scene, 'confirmation', battle, { confirm: true, units }),
    ),
    disputes: verb(about({ because: z.string() }), (scene, { battle, because }) =>
      answer(scene, 'confirmation', battle, { confirm: false, objection: because }),
    ),
    decides: ruleOn('decide'),
    corrects: ruleOn('correct'),

    'enters a list': verb(z.looseObject({ battle: name.optional() }), (scene, written) => {
      const { battle, ...list } = written;
      const entry = battle
        ? asSide('enter-list', scene, battleNamed(scene.view, battle))
        : { seat: actingSeat(scene) };
      return { type: 'enter-list', ...entry, list: expandList({ name: 'A list', ...list }) };
    }),

    picks: verb(some(name), (scene, honours) => reply(scene, 'honour', honours)),
    'chooses a column': verb(z.strictObject({ unit: name, column: name }), (scene, choice) => ({
      type: 'choose-column',
      seat: actingSeat(scene),
      ...choice,
    })),
    'sets experience': verb(
      z.strictObject({ unit: name, to: z.number(), because: z.string().optional() }),
      (scene, { unit, to, because }) => ({
        type: 'set-experience',
        seat: actingSeat(scene),
        unit,
        points: to,
        reason: because,
      }),
    ),
  };
}
