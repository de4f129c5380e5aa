import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { VerdictPanel } from './verdict-panel.tsx';

const finding = { key: 'a', rule: 'SF-4', message: 'Too dear.' };
const panel = (verdict, props = {}) =>
  renderToStaticMarkup(
    createElement(VerdictPanel, {
      verdict: { violations: [], toConfirm: [], answered: [], ...verdict },
      waivers: [],
      ...props,
    }),
  );

test('a waived violation still shows, with who waived it', () => {
  expect(panel({ violations: [finding] })).toContain('Not legal');
  const waived = panel({ violations: [finding] }, { waivers: [{ key: 'a', by: 'the organiser' }] });
  expect(waived).toMatch(/Allowed.*Too dear.*Waived by the organiser/);
});

test('an open question holds back "Legal", and an answered one can be changed', () => {
  expect(panel({ toConfirm: [finding] })).not.toContain('Legal');
  const answered = panel({ answered: [{ ...finding, answer: false }] }, { onAnswer: () => {} });
  expect(answered).toMatch(/Legal.*aria-pressed="false">Yes.*aria-pressed="true">No/);
});
