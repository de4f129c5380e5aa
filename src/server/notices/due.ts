import { SPECTATOR } from '../../kernel/audience.ts';
import type { Match } from '../../kernel/match.ts';
import type { Prompt } from '../../kernel/prompt.ts';

/** A deadline, and what must be answered by then. */
export interface Due {
  id: string;
  at: number;
  prompts: Prompt[];
}

/** Only what a spectator may know, since chats and calendars are kept by other people. */
export function whatIsDue(match: Match, wanted: (prompt: Prompt) => boolean): Due[] {
  const dues = new Map<string, Due>();
  for (const prompt of match.prompts(SPECTATOR).filter(wanted)) {
    if (!prompt.deadline?.at) continue;
    const { id, at } = prompt.deadline;
    if (!dues.has(id)) dues.set(id, { id, at, prompts: [] });
    dues.get(id)?.prompts.push(prompt);
  }
  return [...dues.values()].sort((one, other) => one.at - other.at);
}
