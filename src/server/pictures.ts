import sharp from 'sharp';
import { refuse } from '../kernel/refusal.ts';

export const MAX_MEGAPIXELS = 50;

// No other decoder ever sees an upload.
sharp.block({ operation: ['VipsForeignLoad'] });
sharp.unblock({
  operation: ['VipsForeignLoadPngBuffer', 'VipsForeignLoadJpegBuffer', 'VipsForeignLoadWebpBuffer'],
});

function unreadable(): never {
  return refuse('wrong-file', 'That is not a PNG, JPEG or WebP picture.');
}

/** The same picture, upright, with none of its metadata: a photo's says where it was taken. */
export async function redrawn(sent: Uint8Array): Promise<{ type: string; bytes: Uint8Array }> {
  if (sent.length === 0) unreadable();
  const picture = sharp(sent, { autoOrient: true, limitInputPixels: false, failOn: 'error' });
  const { format, width, height } = await picture.metadata().catch(unreadable);
  if (width * height > MAX_MEGAPIXELS * 1e6) {
    refuse('too-large', `That picture has more than the limit of ${MAX_MEGAPIXELS} megapixels.`);
  }
  return { type: `image/${format}`, bytes: await picture.toBuffer().catch(unreadable) };
}
