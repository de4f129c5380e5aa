interface FetchEvent extends Event {
  request: Request;
  respondWith(response: Promise<Response>): void;
}

/** In a service worker. A request that gets no answer here goes to the network. */
export function answerFetches(
  answer: (request: Request, path: string) => Promise<Response> | undefined,
): void {
  addEventListener('fetch', (event) => {
    const fetching = event as FetchEvent;
    const response = answer(fetching.request, new URL(fetching.request.url).pathname);
    if (response) fetching.respondWith(response);
  });
}
