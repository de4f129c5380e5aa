import { blankScenario } from '../../src/games/heroic/scenario/troupe.ts';
import { verdictOf } from '../../src/games/saved-list.ts';
import { starCampaign } from '../../src/games/star-campaign/game.ts';
import { secretOf } from './api.ts';
import { CATALOGUE, LIST, PNG, SAVED_LIST, STUDY, VARIANT } from './evening.ts';

const OWNER = ['owner'];
const CLUB_ORGANISERS = ['organiser', ...OWNER];
const ORGANISERS = ['coOrganiser', ...CLUB_ORGANISERS];
const PLAYER = ['player'];
const PLAYER_OR_ORGANISERS = [...PLAYER, ...ORGANISERS];
const MEMBERS = ['member', 'rival', ...PLAYER_OR_ORGANISERS];
const WATCHERS = ['spectator', ...MEMBERS];
const NOBODY = [];
/** A bot plays by chance and in its own time, which would tell copies of a club apart. */
export const STARTS_A_BOT = /\bbots?\b/;

export const ROLES = ['stranger', ...WATCHERS];

const except = (role, roles) => roles.filter((other) => other !== role);

const [overspent] = verdictOf(SAVED_LIST).violations;

/**
 * For the club of `evening.ts`: who may call each route, and a sound call of it. `refusal` is the
 * code of a rule that then stops even them.
 */
export function sampleRoutes({ ids, invitation }) {
  const secret = secretOf(invitation);
  const forfeit = { type: 'decide', battle: ids.battle, ruling: { how: 'forfeit', against: 'p2' } };
  const rename = { type: 'rename-seat', seat: 'p1', name: 'Anne' };
  return {
    'GET /me': [ROLES],
    'PUT /me': [MEMBERS, { body: { name: 'Sam' } }],
    'POST /me/link': [MEMBERS],
    'DELETE /me/session': [MEMBERS],
    'DELETE /me/sessions': [MEMBERS],
    'GET /club': [OWNER],
    'PUT /club': [OWNER, { body: { name: 'Fen Gamers', zone: 'UTC', reach: 'computer' } }],
    'POST /club/invitations': [CLUB_ORGANISERS],
    'DELETE /club/invitations': [CLUB_ORGANISERS],
    'GET /club/webhook': [OWNER],
    'PUT /club/webhook': [OWNER, { body: { url: 'our channel' }, refusal: 'not-webhook' }],
    'DELETE /club/webhook': [OWNER],
    'POST /club/webhook/test': [OWNER, { refusal: 'no-webhook' }],
    'POST /me/calendar': [MEMBERS],
    'DELETE /me/calendar': [MEMBERS],
    'GET /calendar.ics': [ROLES, { query: { secret: ids.calendar } }],
    'GET /members': [OWNER],
    'PUT /members/{member}': [OWNER, { body: { role: 'organiser' } }],
    'POST /members/{member}/link': [OWNER],
    'DELETE /members/{member}/sessions': [OWNER],
    'POST /links/look': [ROLES, { body: { secret } }],
    'POST /links/use': [ROLES, { body: { secret, name: 'Sam', attempt: 'a'.repeat(16) } }],
    'GET /live': [WATCHERS, { query: { game: ids.game }, refusal: 'bad-input' }],

    'GET /backups': [OWNER],
    'POST /backups': [OWNER],
    'GET /backups/{backup}': [OWNER, { refusal: 'not-found' }],
    'POST /backups/{backup}/restore': [OWNER, { refusal: 'not-found' }],
    'POST /restore': [OWNER, { body: PNG, refusal: 'wrong-file' }],
    'POST /imports': [CLUB_ORGANISERS, { body: PNG, refusal: 'wrong-file' }],
    'GET /games/{game}/export': [MEMBERS],

    'GET /games': [MEMBERS],
    'POST /games': [CLUB_ORGANISERS, { body: { ruleSet: 'map-campaign', demo: true } }],
    'GET /games/{game}': [WATCHERS, { query: { seat: 'p1' } }],
    'DELETE /games/{game}': [ORGANISERS, { refusal: 'started' }],
    'POST /games/{game}/commands': [PLAYER_OR_ORGANISERS, { body: { id: 'one', action: rename } }],
    'POST /games/{game}/previews': [ORGANISERS, { body: { action: forfeit } }],
    'GET /games/{game}/log': [WATCHERS, { query: { seat: 'p1', before: 1000 } }],
    'GET /games/{game}/journal': [WATCHERS, { refusal: 'not-trusted' }],
    'GET /games/{game}/chapters': [WATCHERS, { refusal: 'no-report' }],
    'GET /games/{game}/events': [WATCHERS, { refusal: 'no-replay' }],
    'POST /games/{game}/battles/{battle}/table': [
      ['rival', ...PLAYER_OR_ORGANISERS],
      { body: { real: true } },
    ],
    'GET /games/{game}/lists/{list}': [WATCHERS, { ids: { list: 'p1-1' } }],
    'POST /games/{game}/links': [ORGANISERS, { body: { kind: 'restore', seat: 'p1' } }],
    'DELETE /games/{game}/links': [ORGANISERS, { query: { kind: 'spectator' } }],
    'POST /games/{game}/pictures': [except('member', MEMBERS), { body: PNG }],
    'GET /games/{game}/pictures/{picture}': [WATCHERS],

    'GET /lists': [MEMBERS],
    'POST /lists': [MEMBERS, { body: SAVED_LIST }],
    'GET /lists/{list}': [PLAYER],
    'PUT /lists/{list}': [
      PLAYER,
      { body: { revision: 'new', replaces: ['old'], saved: SAVED_LIST }, refusal: 'stale' },
    ],
    'DELETE /lists/{list}': [PLAYER],
    'POST /lists/{list}/link': [PLAYER],
    'DELETE /lists/{list}/link': [PLAYER],
    'GET /shared-lists/{link}': [ROLES],
    'POST /shared-lists/{link}/waivers': [
      except('player', MEMBERS),
      { body: { key: overspent.key } },
    ],
    'DELETE /shared-lists/{link}/waivers': [MEMBERS, { query: { key: overspent.key } }],
    'GET /shelf': [MEMBERS, { query: { name: 'a' } }],
    'POST /shelf': [MEMBERS, { body: LIST.units[0].models[0] }],
    'DELETE /shelf/{profile}': [[...PLAYER, ...CLUB_ORGANISERS]],
    'GET /variants': [MEMBERS],
    'POST /variants': [MEMBERS, { body: VARIANT, refusal: 'taken' }],
    'PUT /variants/{variant}': [[...PLAYER, ...CLUB_ORGANISERS], { body: VARIANT }],
    'DELETE /variants/{variant}': [[...PLAYER, ...CLUB_ORGANISERS]],
    'GET /scenarios': [MEMBERS],
    'POST /scenarios': [MEMBERS, { body: blankScenario() }],
    'GET /scenarios/{scenario}': [PLAYER],
    'PUT /scenarios/{scenario}': [
      PLAYER,
      { body: { revision: 'new', replaces: ['old'], saved: blankScenario() }, refusal: 'stale' },
    ],
    'DELETE /scenarios/{scenario}': [PLAYER],
    'GET /lab/catalogue': [MEMBERS],
    'GET /lab/runs': [MEMBERS],
    'POST /lab/runs': [MEMBERS, { body: STUDY }],
    'GET /lab/runs/{run}': [PLAYER],
    'GET /lab/runs/{run}/study': [PLAYER],
    'GET /lab/runs/{run}/replay': [PLAYER, { query: { game: 1 } }],
    'PUT /lab/runs/{run}/status': [PLAYER, { body: { status: 'cancelled' } }],
    'DELETE /lab/runs/{run}': [PLAYER],
    'GET /data-files': [MEMBERS],
    'POST /data-files': [CLUB_ORGANISERS, { body: CATALOGUE }],
    'GET /data-files/{upload}': [MEMBERS],
    'DELETE /data-files/{upload}': [CLUB_ORGANISERS],
  };
}

/** For the same club: who may give each command, and sound arguments, which are for Ann's seat. */
export function sampleCommands({ ids: { battle, picture, member } }) {
  const seat = 'p1';
  const ruling = { how: 'forfeit', against: 'p2' };
  const unit = LIST.units[0].name;
  const pin = { type: 'pin', sector: 'A2' };
  return {
    answer: [PLAYER_OR_ORGANISERS, { prompt: 'order:2:p1', seat, answer: pin }],
    'apply-default': [ORGANISERS, { prompt: 'order:2:p1' }],
    close: [ORGANISERS, { deadline: 'pins:2' }],

    join: [NOBODY],
    'take-seat': [NOBODY, { seat }],
    'open-table': [NOBODY],
    'table-report': [NOBODY],
    'become-organiser': [NOBODY],
    'move-in': [NOBODY, { copy: false }],
    'make-up-time': [NOBODY, { why: 'off', from: 0 }],
    'command-neutral': [MEMBERS, { battle }],

    'rename-seat': [PLAYER_OR_ORGANISERS, { seat, name: 'Anne' }],
    'set-away': [PLAYER_OR_ORGANISERS, { seat, away: true }],
    'withdraw-order': [PLAYER_OR_ORGANISERS, { seat }],
    'enter-list': [PLAYER_OR_ORGANISERS, { seat, battle, list: LIST }],
    'offer-date': [PLAYER_OR_ORGANISERS, { seat, battle, date: '2027-01-07T19:30' }],
    'propose-size': [PLAYER_OR_ORGANISERS, { seat, battle, points: 2000 }],
    postpone: [PLAYER_OR_ORGANISERS, { seat, battle }],
    'stand-down': [PLAYER_OR_ORGANISERS, { seat, battle }],
    'withdraw-report': [PLAYER_OR_ORGANISERS, { seat, battle }],
    'roll-bombardment': [PLAYER_OR_ORGANISERS, { seat, battle, targets: [{ name: unit }] }],
    'roll-teleport': [PLAYER_OR_ORGANISERS, { seat, battle, unit, models: 5 }],
    'choose-column': [PLAYER_OR_ORGANISERS, { seat, unit, column: 'vehicle' }],

    start: [ORGANISERS],
    pause: [ORGANISERS],
    resume: [ORGANISERS],
    'end-campaign': [ORGANISERS],
    'play-too': [ORGANISERS],
    'add-bot': [ORGANISERS],
    'hand-to-bot': [ORGANISERS, { seat }],
    'bot-commands': [ORGANISERS, { battle }],
    'order-bots': [ORGANISERS, { battle }],
    'propose-bots': [PLAYER_OR_ORGANISERS, { seat, battle }],
    'add-seat': [ORGANISERS, { name: 'Dee' }],
    'remove-seat': [ORGANISERS, { seat }],
    'note-seat-link': [ORGANISERS, { seat }],
    retitle: [ORGANISERS, { title: 'Salt Flats' }],
    'appoint-organiser': [ORGANISERS, { seat }],
    'dismiss-organiser': [ORGANISERS, { person: member }],
    'note-organiser-link': [ORGANISERS, { person: member }],
    'set-blind': [ORGANISERS, { blind: false }],
    'set-schedule': [ORGANISERS, { zone: 'Europe/London', schedule: null }],
    extend: [ORGANISERS, { deadline: 'pins:2', to: '2027-01-08T20:00' }],
    decide: [ORGANISERS, { battle, ruling }],
    correct: [ORGANISERS, { battle, ruling, reason: 'Misheard' }],
    waive: [ORGANISERS, { list: 'p1-1', key: overspent.key }],
    'set-experience': [ORGANISERS, { seat, unit, points: 100 }],
    'set-always-attacking': [ORGANISERS, { seat, attacks: true }],
    'set-up': [ORGANISERS, { settings: { turns: 12, lists: 'full', minPoints: 1000 } }],
    'edit-sector': [ORGANISERS, { sector: 'D4', details: { name: 'Mire', terrain: 'plains' } }],
    'set-picture': [ORGANISERS, { picture }],
    'set-controller': [ORGANISERS, { sector: 'D4', controller: seat }],
    'adjust-score': [ORGANISERS, { seat, by: 1 }],
  };
}

/** The same, for the star campaign of `star-evening.ts`. Commands that both campaigns have keep their rows. */
export function sampleStarCommands(evening) {
  const [seat, army, planet, location] = ['p1', 'primary', 'hearth', 'hearth-1'];
  const [card] = LIST.units;
  const shared = Object.entries(sampleCommands({ ids: { ...evening.ids, battle: 'b1' } }));
  return {
    ...Object.fromEntries(shared.filter(([type]) => Object.hasOwn(starCampaign.commands, type))),
    answer: [PLAYER_OR_ORGANISERS, { prompt: 'orders:2:p1', seat, answer: { orders: [] } }],
    'apply-default': [ORGANISERS, { prompt: 'orders:2:p1' }],
    close: [ORGANISERS, { deadline: 'orders:2' }],

    'choose-race': [PLAYER_OR_ORGANISERS, { seat, race: 'tau' }],
    ally: [PLAYER_OR_ORGANISERS, { seat, other: 'p2' }],
    renounce: [PLAYER_OR_ORGANISERS, { seat, other: 'p2' }],
    'field-absentees': [ORGANISERS, { battle: 'b1' }],
    'take-the-field': [PLAYER_OR_ORGANISERS, { seat, battle: 'b1' }],
    'enter-defence-list': [PLAYER_OR_ORGANISERS, { seat, battle: 'b1', list: LIST }],

    'release-turn': [ORGANISERS],
    extend: [ORGANISERS, { deadline: 'orders:2', to: '2027-01-08T20:00' }],
    'set-up': [ORGANISERS, { settings: { turns: 10, lists: 'points' } }],
    'set-ability': [ORGANISERS, { name: 'Rich', ability: { name: 'Rich', holder: { seat } } }],
    'tell-story': [ORGANISERS, { seats: [seat], text: 'A comet passes.' }],
    'choose-event': [ORGANISERS, { seat, event: 'storm' }],
    'stage-battle': [
      ORGANISERS,
      { title: 'a boarding', terms: '', attacker: { seat, army }, defender: { seat: 'p2', army } },
    ],
    'amend-location': [ORGANISERS, { location, stored: 0 }],
    'amend-planet': [ORGANISERS, { planet, details: { name: 'Hearth', bonus: 75 } }],
    'set-route': [ORGANISERS, { from: planet, to: 'marches', turns: 2 }],
    'set-hulk': [ORGANISERS, { planet, present: true }],
    'set-wormhole': [ORGANISERS, { planet, place: 0, exit: 'marches' }],
    'place-army': [ORGANISERS, { seat, army, to: { location: 'hearth-2' } }],
    'place-ship': [ORGANISERS, { seat, planet }],
    'amend-unit': [ORGANISERS, { seat, army, unit: card.id, wounds: 1 }],
    'free-unit': [ORGANISERS, { seat, army, unit: card.id }],
    'remove-unit': [ORGANISERS, { seat, army, unit: card.id }],
    'give-unit': [ORGANISERS, { seat, army, card }],
    'give-find': [ORGANISERS, { seat, army, find: 'charm' }],
    'amend-realm': [ORGANISERS, { seat, supply: 50 }],
    'destroy-ship': [ORGANISERS, { seat, ship: 'flagship' }],
    'destroy-army': [ORGANISERS, { seat, army }],
  };
}

export function sendCall(phone, route, { ids, query, body }) {
  const [method, pattern] = route.split(' ');
  const path = pattern.replaceAll(/{(\w+)}/g, (_, name) => ids[name]);
  return phone.send(method, query ? `${path}?${new URLSearchParams(query)}` : path, body);
}
