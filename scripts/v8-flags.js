/**
 * For the processes of the tests. They run much code a few times each, and V8 would otherwise spend
 * as long optimising it as running it.
 */
export const V8_FLAGS = [
  '--no-turbo-inlining',
  // Later versions of Node refuse this one.
  ...(process.version.startsWith('v20.') ? ['--interrupt-budget=1000000'] : []),
];
