import type { ReactElement } from 'react';
import { listFromYaml, listToYaml } from '../../../forces/list-file.ts';
import type { SavedList } from '../../../games/saved-list.ts';
import { useTask } from '../../shared/api.ts';
import { Button } from '../../shared/button.tsx';
import { TextArea } from '../../shared/fields.tsx';
import { Form } from '../../shared/form.tsx';
import { useKept } from '../../shared/kept.ts';
import { Notice } from '../../shared/notice.tsx';

interface YamlEditorProps {
  id: string;
  saved: SavedList;
  onChange(saved: SavedList): void;
}

export function YamlEditor({ id, saved, onChange }: YamlEditorProps): ReactElement {
  const present = listToYaml(saved.list);
  const [typed, setTyped] = useKept<{ text: string; from: string }>(`yaml-${id}`);
  const { text, from } = typed ?? { text: present, from: present };
  const apply = useTask(async () => {
    if (text !== present)
      onChange({
        ...saved,
        build: undefined,
        list: { ...listFromYaml(text), bookFaults: undefined },
      });
    setTyped(undefined);
  });
  return (
    <Form task={apply} submit="Apply" onSubmit={apply.run}>
      {saved.build && (
        <Notice tone="warn">
          Once changed here, this list can no longer be edited from its catalogue or checked against
          it.
        </Notice>
      )}
      {from !== present && (
        <Notice tone="warn">
          The list has changed since you began this text. Applying it replaces those changes.
        </Notice>
      )}
      <TextArea
        label="The list as YAML"
        className="list-yaml"
        rows={18}
        value={text}
        autoCapitalize="off"
        autoCorrect="off"
        spellCheck={false}
        onChange={(changed) => setTyped({ text: changed, from })}
      />
      {typed && (
        <p className="row spread">
          <span className="faint">Not applied yet.</span>
          <Button
            look="quiet"
            onClick={() => {
              setTyped(undefined);
              apply.reset();
            }}
          >
            Discard this text
          </Button>
        </p>
      )}
    </Form>
  );
}
