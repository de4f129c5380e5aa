import { zoomIdentity } from 'd3-zoom';
import { expect, test } from 'vitest';
import { covers, slide, viewThrough } from './viewport.ts';

const phone = { clientWidth: 360, clientHeight: 600 };

test('a view has room for a short drag, but not a long one', () => {
  const view = viewThrough(zoomIdentity, phone);
  expect(covers(view, zoomIdentity.translate(-150, 150), phone)).toBe(true);
  expect(covers(view, zoomIdentity.translate(-300, 0), phone)).toBe(false);
});

test('a slide carries the origin from where it was drawn to where it should be', () => {
  const [from, to] = [zoomIdentity.translate(10, 20), zoomIdentity.translate(50, 50).scale(2)];
  expect(slide(from, to)).toBe('translate(30px, 10px) scale(2)');
});
