import type { ReactElement } from 'react';

export function RuleTexts({ texts }: { texts: { name: string; text: string }[] }): ReactElement {
  return (
    <dl className="rule-texts small">
      {texts.map(({ name, text }) => (
        <div key={name + text}>
          <dt>{name}</dt>
          <dd className="prose">{text.replace(/\n\s+/g, '\n')}</dd>
        </div>
      ))}
    </dl>
  );
}
