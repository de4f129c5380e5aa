import { Printer } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Link } from 'wouter';
import { armiesOf } from '../../../games/star-campaign/realm.ts';
import { nameOf } from '../../../season/season.ts';
import { ActionForm } from '../../shared/commands.tsx';
import { NumberField, SelectField, TextArea, TextField } from '../../shared/fields.tsx';
import { SheetButton } from '../../shared/sheet-button.tsx';
import { useCampaign } from '../use-campaign.ts';

function StoryForm({ onDone }: { onDone(): void }): ReactElement {
  const players = Object.values(useCampaign().view.seats).map(
    ({ id, name }) => [id, name] as const,
  );
  const [seat, setSeat] = useState('');
  const [text, setText] = useState('');
  return (
    <ActionForm
      action={{ type: 'tell-story', seats: seat ? [seat] : [], text }}
      submit="Put it in the packet"
      onDone={onDone}
    >
      <SelectField
        label="For"
        value={seat}
        options={[['', 'Everyone, and the news'], ...players]}
        onChange={setSeat}
      />
      <TextArea label="Story" rows={6} maxLength={4000} value={text} onChange={setText} required />
    </ActionForm>
  );
}

/** STAR-38. */
function BoardingForm({ onDone }: { onDone(): void }): ReactElement {
  const { view } = useCampaign();
  const forces = Object.values(view.packets).flatMap(({ realm }) =>
    armiesOf(realm).map(({ id, name }) => ({
      seat: realm.seat,
      army: id,
      name: `${nameOf(view, realm.seat)}: ${name}`,
    })),
  );
  const options = forces.map(({ name }, place) => [place, name] as const);
  const [title, setTitle] = useState('the boarding action');
  const [terms, setTerms] = useState('');
  const [attacker, setAttacker] = useState(0);
  const [defender, setDefender] = useState(-1);
  const [points, setPoints] = useState<number | undefined>(500);
  const force = (place: number): object => ({
    seat: forces[place]?.seat,
    army: forces[place]?.army,
  });
  return (
    <ActionForm
      action={{
        type: 'stage-battle',
        title,
        terms,
        attacker: force(attacker),
        defender: defender < 0 ? { name: 'Deck Guard', points } : force(defender),
      }}
      submit="Set it up"
      onDone={onDone}
    >
      <TextField label="Name" maxLength={80} value={title} onChange={setTitle} required />
      <SelectField label="Attacker" value={attacker} options={options} onChange={setAttacker} />
      <SelectField
        label="Defender"
        value={defender}
        options={[[-1, 'A neutral crew'], ...options]}
        onChange={setDefender}
      />
      {defender < 0 && (
        <NumberField
          label="The crew's points"
          min={1}
          value={points}
          onChange={setPoints}
          required
        />
      )}
      <TextArea
        label="Its mission"
        hint="Casualties count as in any battle. Apply the rest of its outcome yourself, under each player."
        maxLength={2000}
        value={terms}
        onChange={setTerms}
        required
      />
    </ActionForm>
  );
}

export function Storytelling(): ReactElement {
  const { view } = useCampaign();
  return (
    <section className="card stack tight" aria-label="Packets">
      <h2>Packets</h2>
      <div className="row fill">
        <SheetButton label="Write story text" title="Story text">
          {(close) => <StoryForm onDone={close} />}
        </SheetButton>
        {view.secrets && (
          <Link href="/packets" className="button">
            <Printer /> Print them all
          </Link>
        )}
        {view.secrets && view.phase === 'battles' && (
          <SheetButton label="Set up a boarding action" title="A boarding action">
            {(close) => <BoardingForm onDone={close} />}
          </SheetButton>
        )}
      </div>
    </section>
  );
}
