import { Upload } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { counted } from '../../../forces/checks/wording.ts';
import {
  MAX_SHEET_BYTES,
  namesInSheet,
  namesPasted,
  newNames,
} from '../../../games/kill-team/league/sign-up-sheet.ts';
import { GameLink } from '../../season/game-link.tsx';
import { AddByName, ON_PAPER } from '../../season/organise/add-by-name.tsx';
import { useTask } from '../../shared/api.ts';
import { FileButton } from '../../shared/button.tsx';
import { ActionForm } from '../../shared/commands.tsx';
import { TextArea } from '../../shared/fields.tsx';
import { ErrorNotice, Notice } from '../../shared/notice.tsx';
import { useLeague } from '../use-league.ts';

/** A file's names go into the box, where they can be put right before they are added. */
export function ManyNames({ onDone }: { onDone(): void }): ReactElement {
  const { seats } = useLeague().view;
  const [text, setText] = useState('');
  const read = useTask(async (file: File) => {
    const bytes = await file.slice(0, MAX_SHEET_BYTES + 1).arrayBuffer();
    setText(namesInSheet(new Uint8Array(bytes)).join('\n'));
  });
  const names = namesPasted(text);
  const fresh = newNames(seats, names).length;
  return (
    <ActionForm
      action={{ type: 'add-seats', names }}
      submit={fresh > 0 ? `Add ${counted(fresh, 'player')}` : 'Add'}
      onDone={onDone}
    >
      <TextArea
        label="Names, one on each line"
        hint={ON_PAPER}
        rows={8}
        value={text}
        onChange={setText}
        required
      />
      <FileButton onFile={read.run}>
        <Upload /> Read a spreadsheet's CSV
      </FileButton>
      <ErrorNotice error={read.error} />
      {fresh < names.length && (
        <Notice>Signed up already: {names.length - fresh}. For a namesake, add an initial.</Notice>
      )}
    </ActionForm>
  );
}

export function InviteButton(): ReactElement {
  const isEmpty = Object.keys(useLeague().view.seats).length === 0;
  return (
    <GameLink
      kind="invitation"
      look={isEmpty ? 'primary' : undefined}
      title="Invite players"
      about="Players scan this, or open the link, and join with just a name. It works for latecomers too."
    >
      Invite players
    </GameLink>
  );
}

export function SignUpButtons(): ReactElement {
  return (
    <div className="row fill">
      <InviteButton />
      <AddByName Form={ManyNames} />
    </div>
  );
}
