import { refuse } from '../../kernel/refusal.ts';
import { API, call } from './api.ts';

/** In pixels. Enough to judge a paint job by, and small enough for a gallery on the shop's Wi-Fi. */
const PHOTO_SIDE = 2000;
const QUALITY = 0.88;
export const MAX_PHOTO_MB = 40;

/** Shrunk on the phone, so that it uploads quickly. */
async function redrawn(file: File, longestSide: number): Promise<Blob> {
  if (file.size > MAX_PHOTO_MB * 2 ** 20) {
    refuse('too-large', `That is larger than the limit of ${MAX_PHOTO_MB} MB.`);
  }
  const unreadable = (): never => refuse('wrong-file', 'That is not a picture that can be read.');
  const picture = await createImageBitmap(file).catch(unreadable);
  const scale = Math.min(1, longestSide / Math.max(picture.width, picture.height));
  const canvas = document.createElement('canvas');
  canvas.width = Math.ceil(picture.width * scale);
  canvas.height = Math.ceil(picture.height * scale);
  const pen = canvas.getContext('2d') ?? unreadable();
  pen.fillStyle = 'white';
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.drawImage(picture, 0, 0, canvas.width, canvas.height);
  const blob = await new Promise<Blob | null>((done) => canvas.toBlob(done, 'image/jpeg', QUALITY));
  return blob ?? unreadable();
}

async function upload(game: string, picture: Blob): Promise<string> {
  return (await call<{ id: string }>('POST', `${game}/pictures`, picture)).id;
}

/** `game` is its address in the API. Returns the picture's id. */
export async function uploadPhoto(game: string, file: File): Promise<string> {
  return upload(game, await redrawn(file, PHOTO_SIDE));
}

/** A drawing goes as it is. One that was photographed keeps as much detail as a phone can draw. */
export async function uploadDrawing(game: string, file: File): Promise<string> {
  return upload(game, file.type === 'image/jpeg' ? await redrawn(file, 2 * PHOTO_SIDE) : file);
}

export function pictureAddress(game: string, picture: string): string {
  return `${API}${game}/pictures/${picture}`;
}
