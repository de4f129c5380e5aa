import { Dices, Film } from 'lucide-react';
import { type ReactElement, useMemo, useState } from 'react';
import { Link } from 'wouter';
import { resultWords } from '../../../battle/narrate.ts';
import { BattleRoom } from '../../battle/battle-room.tsx';
import { Board } from '../../battle/board/board.tsx';
import { UNLIT } from '../../battle/board/lighting.ts';
import { useFilm } from '../../battle/film/use-film.ts';
import { DiceLog } from '../../battle/panels/dice-log.tsx';
import { ResultPanel } from '../../battle/panels/result.tsx';
import { waitingFor } from '../../battle/play/hints.ts';
import { mostUrgent, useBattle } from '../../battle/use-battle.ts';
import { Button } from '../../shared/button.tsx';
import { Act } from '../../shared/commands.tsx';
import { Choice } from '../../shared/fields.tsx';
import { ErrorNotice } from '../../shared/notice.tsx';
import { Page } from '../../shared/page.tsx';
import { SheetButton } from '../../shared/sheet-button.tsx';
import { Feats } from '../play/feats.tsx';
import { usePart } from '../play/use-part.ts';
import { PlayersDesk } from './players-desk.tsx';
import { Rewind } from './rewind.tsx';
import { RulesDesk } from './rules-desk.tsx';
import { TableDesk } from './table-desk.tsx';
import { type Directing, useDirecting } from './use-directing.ts';

const TABS = ['Table', 'Players', 'Rules', 'Rewind'] as const;

function Verdicts(): ReactElement[] {
  return usePart()
    .asked('verdict')
    .map(({ id, title }) => (
      <section key={id} className="card urgent stack tight">
        <h2>{title}</h2>
        <div className="row fill">
          <Act action={{ type: 'answer', prompt: id, answer: true }}>Yes</Act>
          <Act action={{ type: 'answer', prompt: id, answer: false }}>No</Act>
        </div>
      </section>
    ));
}

function Desk({ directing }: { directing: Directing }): ReactElement {
  const { battle } = directing;
  const [tab, setTab] = useState<(typeof TABS)[number]>('Table');
  if (battle.result) {
    return (
      <>
        <ResultPanel battle={battle} result={battle.result} />
        <details className="card">
          <summary>Rewind</summary>
          <Rewind />
        </details>
      </>
    );
  }
  return (
    <>
      <Verdicts />
      <Feats />
      <Choice
        label={<span className="unseen">Desk</span>}
        value={tab}
        options={TABS.map((each) => [each, each])}
        onChange={setTab}
      />
      {tab === 'Table' && <TableDesk directing={directing} />}
      {tab === 'Players' && <PlayersDesk directing={directing} />}
      {tab === 'Rules' && <RulesDesk battle={battle} />}
      {tab === 'Rewind' && <Rewind />}
    </>
  );
}

function Foot({ directing: { pointing, point, error } }: { directing: Directing }): ReactElement {
  const { battle, prompts, own, actFor } = useBattle();
  const awaited = mostUrgent(prompts) ?? prompts[0];
  const seat = battle.seats.find(({ id, bot }) => !bot && awaited?.seats.includes(id));
  const status = battle.result
    ? `${resultWords(battle, battle.result)}.`
    : waitingFor(battle, awaited);
  return (
    <>
      <p className="battle-hint" role="status">
        {pointing?.ask ?? status}
      </p>
      <ErrorNotice error={error} />
      <div className="row nowrap">
        {pointing && <Button onClick={() => point(undefined)}>Cancel</Button>}
        {!pointing && seat && (
          <Link href="/" className="button" onClick={() => own.includes(seat) || actFor(seat.id)}>
            Play for {seat.name}
          </Link>
        )}
        {!pointing && (
          <Link href="/replay" className="button">
            <Film /> Replay
          </Link>
        )}
      </div>
    </>
  );
}

function OnTheTable({ directing }: { directing: Directing }): ReactElement {
  const { battle, unit, model, piece, tap } = directing;
  const { scene } = useFilm(battle, false);
  const lighting = useMemo(
    () => ({ ...UNLIT, selected: unit?.id, model: model?.id }),
    [unit?.id, model?.id],
  );
  return (
    <BattleRoom
      battle={battle}
      topic={`${unit?.id} ${piece?.id}`}
      foot={<Foot directing={directing} />}
      table={
        <Board scene={scene} lighting={lighting} handling={{ tap, grip: () => undefined }}>
          <SheetButton aria-label="Log" label={<Dices />} title="Log">
            {() => <DiceLog />}
          </SheetButton>
        </Board>
      }
    >
      <Desk directing={directing} />
    </BattleRoom>
  );
}

/** The game master sees everything, and may change anything (HERO-18). */
export default function Screen(): ReactElement {
  const { id, battle } = useBattle();
  const directing = useDirecting(battle);
  if (!battle.table.real) return <OnTheTable directing={directing} />;
  return (
    <Page title="The game master's screen" back={[`~/table/${id}`, 'The table']}>
      <ErrorNotice error={directing.error} />
      <Desk directing={directing} />
    </Page>
  );
}
