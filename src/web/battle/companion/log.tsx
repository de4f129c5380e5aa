import { Undo2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { Told } from '../../../battle/companion/story.ts';
import { scatterWords } from '../../../battle/rolls.ts';
import { Button } from '../../shared/button.tsx';
import { SheetButton } from '../../shared/sheet-button.tsx';
import { Rolls } from '../panels/dice-log.tsx';
import { Arrow } from './pads.tsx';
import { useCompanion } from './use-companion.ts';
import { entries } from './words.ts';

const PAGE = 20;

/** Some entries' lines and dice. It opens scrolled to its end. */
export function Happenings({ told }: { told: Told[] }): ReactElement {
  const scatter = told.at(-1)?.scatter;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, which a keyboard must be able to do
    <div className="happenings" role="log" aria-label="Just now" tabIndex={0}>
      <div>
        <Rolls lines={told.flatMap(({ lines }) => lines)} />
        {scatter && !scatter.to && (
          <p className="scatter">
            <Arrow heading={scatter.heading} /> {scatterWords(scatter.heading, scatter.inches)}
          </p>
        )}
      </div>
    </div>
  );
}

export function Entry({ told: { lines, gist } }: { told: Told }): ReactElement {
  return lines.length > 0 ? <Rolls lines={lines} /> : <p className="faint small">{gist}</p>;
}

/** The entries that stand, newest first. Any can be undone, with all that came after it. */
export function Log(): ReactElement {
  const { story, mayEnter, undo } = useCompanion();
  const [shown, setShown] = useState(PAGE);
  return (
    <>
      <h2 className="eyebrow">Newest first</h2>
      <ol className="ruled companion-log">
        {[...story.toReversed().slice(0, shown).entries()].map(([later, told]) => (
          <li key={story.length - later} className="row nowrap">
            <div className="grow">
              <Entry told={told} />
            </div>
            {mayEnter && (
              <SheetButton
                look="quiet"
                aria-label={`Undo from: ${told.gist}`}
                label={<Undo2 />}
                title={`Undo ${entries(later + 1)}?`}
              >
                {(close) => (
                  <>
                    <p>The game goes back to just before this: {told.gist}</p>
                    <Button
                      look="primary"
                      onClick={() => {
                        close();
                        undo(later + 1);
                      }}
                    >
                      Undo
                    </Button>
                  </>
                )}
              </SheetButton>
            )}
          </li>
        ))}
      </ol>
      {story.length > shown && <Button onClick={() => setShown(shown + PAGE)}>Earlier</Button>}
    </>
  );
}
