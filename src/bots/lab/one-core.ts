/** Less to compile, for code that runs no slower. Another version of Node may not know these. */
const LEAN = ['--max-inlined-bytecode-size-cumulative=200', '--no-turbo-loop-peeling'];

/**
 * For a pool of processes that play games, each on one core. V8's helper threads would compete with
 * the other games, and on Linux would not share the low priority of the one that plays.
 */
export const ONE_CORE = {
  runtime: 'child_process' as const,
  execArgv: [
    '--single-threaded',
    // Far more than any game needs. Without a limit, garbage piles up over a long run.
    '--max-old-space-size=512',
    ...(process.version.startsWith('v20.') ? LEAN : []),
  ],
};
