#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { Refusal } from '../kernel/refusal.ts';
import { archiveCommands } from './archives.ts';
import { caseCommand } from './case.ts';
import { checkCommand } from './check.ts';
import { oddsCommand } from './odds.ts';
import { ownerLinkCommand } from './owner-link.ts';
import { rosterCommand } from './roster.ts';
import { serveCommand } from './serve.ts';
import { simulateCommand } from './simulate.ts';

const WRONG_CALL = 2;

const program = new Command('warclerk')
  .description("Does the game master's paperwork for a tabletop wargaming club.")
  .version(version)
  .showSuggestionAfterError(false)
  .exitOverride();

/** A command that is made apart from its parent does not get its settings. */
function inherit(command: Command): Command {
  command.commands.forEach(inherit);
  return command.copyInheritedSettings(program).allowExcessArguments(false);
}

for (const command of [
  serveCommand(),
  ...archiveCommands(),
  ownerLinkCommand(),
  rosterCommand(),
  checkCommand(),
  caseCommand(),
  oddsCommand(),
  simulateCommand(),
]) {
  program.addCommand(inherit(command));
}

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof Refusal) {
    console.error(`error: ${error.message.replaceAll(/\s*\n\s*/g, ' ')}`);
    process.exitCode = WRONG_CALL;
  } else if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : WRONG_CALL;
  } else {
    throw error;
  }
}
