import { randomBytes } from 'node:crypto';

/** Random, so that an id says nothing about how many came before it. */
export function newId(): string {
  return randomBytes(8).toString('hex');
}
