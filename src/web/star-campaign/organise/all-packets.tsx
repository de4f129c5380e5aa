import { Printer } from 'lucide-react';
import { Fragment, type ReactElement } from 'react';
import { Redirect } from 'wouter';
import { nextOrders } from '../../../games/star-campaign/campaign.ts';
import { locationOf } from '../../../games/star-campaign/map/chart.ts';
import { armiesOf, planetUnder, total } from '../../../games/star-campaign/realm.ts';
import { capitalised } from '../../../season/words.ts';
import { Button } from '../../shared/button.tsx';
import { BackLink, Masthead, useTitle } from '../../shared/page.tsx';
import { PacketHead, type PacketProps, PacketSheet } from '../packet/packet-sheet.tsx';
import { sayBerth, sayWhereabouts } from '../packet/words.ts';
import { useCampaign } from '../use-campaign.ts';

/** For a player on paper to fill in, and an organiser to enter. */
function OrderSlip({ view, packet }: PacketProps): ReactElement {
  const { realm } = packet;
  const names = (ids: string[], of: Record<string, { name: string }>): string =>
    ids.map((id) => of[id]?.name).join(', ');
  const rows = [
    ...armiesOf(realm).map((army) => {
      const places = view.planets[planetUnder(view, realm, army) ?? '']?.locations ?? [];
      return [
        `${army.name}, ${sayWhereabouts(view, realm, army)}`,
        `Move, land, planetstrike, board, scout or raze. ${names(places, view.locations)}`,
      ];
    }),
    ...Object.values(realm.ships).map((ship) => [
      `${capitalised(ship.name)}, ${sayBerth(view, ship)}`,
      `Travel. ${names(Object.keys(view.planets[ship.planet ?? '']?.routes ?? {}), view.planets)}`,
    ]),
    ...realm.held.map((id) => [locationOf(view, id).name, 'Build, store or draw']),
    ['Bombardments to buy', `${view.settings.bombardmentCost} SP each`],
    ['New armies and garrisons', 'Name, size and fixed units. Attach every list that changes'],
    ['Messages and alliances', ''],
    ['Handed in', 'Date and time, which decide initiative'],
  ];
  const prices = view.settings.facilities.map(
    ({ name, cost, output }) => `${name} ${cost}${output ? ` (+${output})` : ''}`,
  );
  return (
    <article className="card stack tight">
      <PacketHead view={view} packet={packet} what="orders" turn={nextOrders(view)} />
      {view.phase !== 'battles' && <p>You have {total(realm.supply)} SP to spend.</p>}
      <table className="table slip">
        <tbody>
          {rows.map(([subject, hint]) => (
            <tr key={subject}>
              <th scope="row">{subject}</th>
              <td className="faint small">{hint}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p className="small">To build (SP a turn): {prices.join(', ')}.</p>
    </article>
  );
}

export default function AllPackets(): ReactElement {
  const { view } = useCampaign();
  useTitle(`Packets · ${view.title}`);
  if (!view.secrets) return <Redirect to="/organise" replace />;
  return (
    <>
      <Masthead />
      <main className="page stack">
        <div className="row spread screen-only">
          <div>
            <BackLink href="/organise">{view.title}</BackLink>
            <h1>All packets</h1>
          </div>
          <Button look="primary" onClick={() => print()}>
            <Printer /> Print
          </Button>
        </div>
        <div className="all-packets stack">
          {Object.values(view.packets).map((packet) => (
            <Fragment key={packet.realm.seat}>
              <PacketSheet view={view} packet={packet} />
              <OrderSlip view={view} packet={packet} />
            </Fragment>
          ))}
        </div>
      </main>
    </>
  );
}
