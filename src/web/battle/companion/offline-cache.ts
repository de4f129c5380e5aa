export const CACHE = 'warclerk-companion-1';

/** The service worker's scope, and the address under which the page itself is kept. */
export const SHELL = '/table/';
