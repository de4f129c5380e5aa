import { refuse } from '../../kernel/refusal.ts';
import type { ChatService, Webhook } from '../../store/webhook.ts';

/** Something to tell the club. Every word of its title and lines may be a user's. */
export interface Bulletin {
  title: string;
  lines: string[];
  /** To the game's page. It holds no secret. */
  link?: string;
}

/** What each service's webhook addresses start with. The server posts to no others. */
export type ChatAddresses = Record<ChatService, readonly string[]>;

export const CHAT_ADDRESSES: ChatAddresses = {
  Discord: ['discord.com', 'ptb.discord.com', 'canary.discord.com', 'discordapp.com'].map(
    (host) => `https://${host}/api/webhooks/`,
  ),
  Slack: ['https://hooks.slack.com/services/'],
};

export function webhookAt(text: string, known: ChatAddresses): Pick<Webhook, 'url' | 'service'> {
  const url = URL.parse(text);
  const services = Object.keys(known) as ChatService[];
  const service = services.find((name) => known[name].some((start) => url?.href.startsWith(start)));
  if (url && service) return { url: url.href, service };
  return refuse(
    'not-webhook',
    'That is not a webhook. Paste the whole address that Discord or Slack gave you.',
  );
}

interface Dialect {
  /** The most characters in a message. */
  room: number;
  escape(text: string): string;
  /** For text that has been escaped. */
  body(title: string, text: string, link: string | undefined): object;
}

const SUPPRESS_EMBEDS = 1 << 2;

const DIALECTS: Record<ChatService, Dialect> = {
  Discord: {
    room: 2000,
    escape: (text) => text.replaceAll(/[\\*_~`|<>[\]#]/g, '\\$&'),
    body: (title, text, link) => ({
      content: [`**${title}**`, text, ...(link ? [`<${link}>`] : [])].join('\n'),
      allowed_mentions: { parse: [] },
      flags: SUPPRESS_EMBEDS,
    }),
  },
  Slack: {
    room: 3000,
    escape: (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;'),
    body: (title, text, link) => ({
      // What a phone shows on its lock screen.
      text: title,
      mrkdwn: false,
      blocks: [
        { type: 'section', text: { type: 'plain_text', text: `${title}\n${text}`, emoji: false } },
        ...(link
          ? [{ type: 'context', elements: [{ type: 'mrkdwn', text: `<${link}|Open it>` }] }]
          : []),
      ],
    }),
  },
};

/** One line, in which an unseen space breaks whatever a chat would take for an address or a mention. */
function defused(text: string): string {
  return text
    .replaceAll(/[\s\p{Cc}\p{Cs}\p{Bidi_Control}]+/gu, ' ')
    .replaceAll(/@|:(?=[^\s\d])|\.(?=\p{L})/gu, '$&\u200b')
    .trim();
}

/** Breaks it between words where it can, and never inside an escape. */
function wrap(text: string, { escape: escaped }: Dialect, room: number): string[] {
  const words = text.split(/(?<= )/).flatMap((word) => {
    const whole = escaped(word);
    return whole.length <= room ? whole : Array.from(word, escaped);
  });
  return pack(words, '', room);
}

function pack(pieces: readonly string[], glue: string, room: number): string[] {
  const packed: string[] = [];
  for (const piece of pieces) {
    const last = packed.at(-1);
    const fits = last !== undefined && last.length + glue.length + piece.length <= room;
    packed.push(fits ? packed.pop() + glue + piece : piece);
  }
  return packed;
}

/** Room for the turn of a hundred players. */
const MOST_MESSAGES = 10;

/** Also what keeps a line from starting a list or a heading. */
const BULLET = '• ';

/** For the marks round the title and the link. */
const FRAME = 10;

/** The bodies of the messages that tell it. */
export function messagesOf(service: ChatService, { title, lines, link }: Bulletin): string[] {
  const dialect = DIALECTS[service];
  const heading = dialect.escape(defused(title));
  const room = dialect.room - FRAME - heading.length - (link?.length ?? 0);
  const bullets = lines.flatMap((line) =>
    wrap(defused(line), dialect, room - BULLET.length).map((part) => BULLET + part),
  );
  const texts = pack(bullets, '\n', room);
  if (texts.length > MOST_MESSAGES)
    texts.splice(MOST_MESSAGES - 1, Infinity, `${BULLET}The rest is in the news, in Warclerk.`);
  return texts.map((text, index) =>
    JSON.stringify(dialect.body(heading, text, index === texts.length - 1 ? link : undefined)),
  );
}
