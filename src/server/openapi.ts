import { OpenAPIHono } from '@hono/zod-openapi';
import { z } from 'zod';
import { key } from '../kernel/input.ts';
import { SESSION_COOKIE } from './access.ts';
import { API, type Route } from './route.ts';

type Registry = OpenAPIHono['openAPIRegistry'];

function contentOf({ upload, body, describedBody = body }: Route): object | undefined {
  if (upload)
    return { 'application/octet-stream': { schema: { type: 'string', format: 'binary' } } };
  if (!describedBody) return undefined;
  // By zod itself, which can describe every schema that it can check.
  const schema = z.toJSONSchema(describedBody, { io: 'input', unrepresentable: 'any' });
  return { 'application/json': { schema } };
}

function describe(registry: Registry, route: Route): void {
  const { method, path, summary, returns, access, query } = route;
  const params = Object.fromEntries([...path.matchAll(/{(\w+)}/g)].map(([, name]) => [name, key]));
  const content = contentOf(route);
  registry.registerPath({
    method,
    path: API + path,
    summary,
    description: `Open to: ${access}.`,
    security: access === 'anyone' ? [] : [{ session: [] }],
    request: { params: z.object(params), query, body: content && { required: true, content } },
    responses: {
      ...(returns ? { 200: { description: returns } } : { 204: { description: 'Done.' } }),
      '4XX': { description: 'Refused: `{ "error": { "code", "message", "rule" } }`.' },
    },
  });
}

export function openApiDocument(routes: readonly Route[]): object {
  const described = new OpenAPIHono();
  described.openAPIRegistry.registerComponent('securitySchemes', 'session', {
    type: 'apiKey',
    in: 'cookie',
    name: SESSION_COOKIE,
  });
  for (const route of routes) describe(described.openAPIRegistry, route);
  return described.getOpenAPI31Document({
    openapi: '3.1.0',
    info: { title: 'Warclerk', version: '1' },
  });
}
