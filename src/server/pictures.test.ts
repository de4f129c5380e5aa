import sharp from 'sharp';
import { expect, test } from 'vitest';
import { redrawn } from './pictures.ts';

const canvas = (width, height) =>
  sharp({ create: { width, height, channels: 3, background: 'red' } });

test.each(['png', 'jpeg', 'webp'])('a %s loses its location, and stays upright', async (format) => {
  const taken = await canvas(4, 2)
    .withExif({ IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '51/1 30/1 0/1' } })
    .withMetadata({ orientation: 6 })
    .toFormat(format)
    .toBuffer();
  expect((await sharp(taken).metadata()).exif).toBeDefined();

  const { type, bytes } = await redrawn(taken);

  expect(type).toBe(`image/${format}`);
  const { exif, width, height } = await sharp(bytes).metadata();
  expect({ exif, width, height }).toEqual({ exif: undefined, width: 2, height: 4 });
});

test('a small file that claims too many pixels is refused by its size', async () => {
  const claim = await canvas(8, 8).jpeg().toBuffer();
  const frame = claim.indexOf(Buffer.from([0xff, 0xc0]));
  claim.writeUInt16BE(8000, frame + 5);
  claim.writeUInt16BE(8000, frame + 7);
  await expect(redrawn(claim)).rejects.toThrow('more than the limit of 50 megapixels');
});
