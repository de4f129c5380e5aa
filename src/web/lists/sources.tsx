import { ClipboardPaste, Keyboard, Sparkles, Upload } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { figure } from '../../forces/checks/wording.ts';
import { type ImportedList, importList } from '../../forces/import/import-list.ts';
import { LIST_LIMITS } from '../../forces/import/limits.ts';
import { SAMPLE_ARMIES } from '../../forces/samples/sample-armies.ts';
import { useTask } from '../shared/api.ts';
import { Button, FileButton } from '../shared/button.tsx';
import { TextArea } from '../shared/fields.tsx';
import { Form } from '../shared/form.tsx';
import { useKept } from '../shared/kept.ts';
import { ErrorNotice } from '../shared/notice.tsx';
import './lists.css';

interface SourcesProps {
  onRead(read: ImportedList, isSample: boolean): Promise<void> | void;
  onType(): void;
  /** Further ways to start a list. */
  children?: ReactNode;
}

async function read(file: Blob): Promise<ImportedList> {
  // One byte past the limit is enough to refuse it, and a video is never loaded whole.
  return importList(new Uint8Array(await file.slice(0, LIST_LIMITS.file + 1).arrayBuffer()));
}

function Paste({ onRead }: Pick<SourcesProps, 'onRead'>): ReactElement {
  const [text = '', setText] = useKept<string>('pasted-list');
  const task = useTask(async () => {
    // Web pages and chats indent with no-break spaces, which YAML does not take for indents.
    await onRead(await read(new Blob([text.replaceAll('\u00a0', ' ')])), false);
    setText(undefined);
  });
  return (
    <Form task={task} submit="Read it" onSubmit={task.run}>
      <TextArea
        label="The list's text"
        hint="From BattleScribe, New Recruit or the official app, or a Warclerk list in YAML."
        rows={8}
        value={text}
        onChange={setText}
        autoFocus
        required
      />
    </Form>
  );
}

function Samples({ onPick }: { onPick(read: ImportedList): void }): ReactElement {
  return (
    <ul className="ruled" aria-label="Sample armies">
      {SAMPLE_ARMIES.map(({ id, name, style, lists }) => (
        <li key={id} className="stack tight">
          <p>
            <b className="list-entry-name">{name}</b> <span className="faint small">{style}</span>
          </p>
          <div className="row nowrap">
            {Object.entries(lists).map(([size, list]) => (
              <Button
                key={size}
                className="grow"
                aria-label={`${name}, ${figure(Number(size))} points`}
                onClick={() => onPick({ list, warnings: [] })}
              >
                {figure(Number(size))}
              </Button>
            ))}
          </div>
        </li>
      ))}
    </ul>
  );
}

/** The ways to come by a new list. */
export function Sources({ onRead, onType, children }: SourcesProps): ReactElement {
  const [open, setOpen] = useState<'paste' | 'samples'>();
  const upload = useTask(async (file: File) => onRead(await read(file), false));
  const sample = useTask(async (chosen: ImportedList) => onRead(chosen, true));
  const opens = (panel: typeof open): { 'aria-expanded': boolean; onClick(): void } => ({
    'aria-expanded': open === panel,
    onClick() {
      upload.reset();
      setOpen(open === panel ? undefined : panel);
    },
  });
  return (
    <div className="stack tight">
      <div className="list-sources">
        <FileButton onFile={upload.run}>
          <Upload /> Upload a list
        </FileButton>
        <Button {...opens('paste')}>
          <ClipboardPaste /> Paste text
        </Button>
        <Button onClick={onType}>
          <Keyboard /> Type one in
        </Button>
        <Button {...opens('samples')}>
          <Sparkles /> Samples
        </Button>
        {children}
      </div>
      <ErrorNotice error={upload.error ?? sample.error} />
      {open === 'paste' && <Paste onRead={onRead} />}
      {open === 'samples' && (
        <>
          <p className="faint small">
            Choose by points: 200 is for Kill Team, 400 for Strike Force and 500 for the star
            campaign.
          </p>
          <Samples onPick={sample.run} />
        </>
      )}
    </div>
  );
}
