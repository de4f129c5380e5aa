import { type ReactElement, useState } from 'react';
import { holdingOf } from '../../../games/map-campaign/campaign.ts';
import type { Sector, SectorDetails } from '../../../games/map-campaign/map/campaign-map.ts';
import { PreviewForm } from '../../season/preview-form.tsx';
import { ReasonField } from '../../season/reason-field.tsx';
import { ActionForm } from '../../shared/commands.tsx';
import { SelectField } from '../../shared/fields.tsx';
import { SheetButton } from '../../shared/sheet-button.tsx';
import { SectorForm } from '../editor/sector-form.tsx';
import { useCampaign, victoryPoints } from '../use-campaign.ts';

interface SectorSheetProps {
  sector: Sector;
  onDone(): void;
}

function Edit({ sector, onDone }: SectorSheetProps): ReactElement {
  const { settings } = useCampaign().view;
  const [details, setDetails] = useState<SectorDetails>(sector);
  return (
    <ActionForm
      action={{ type: 'edit-sector', sector: sector.id, details }}
      submit="Save"
      onDone={onDone}
    >
      <SectorForm details={details} settings={settings} hive={sector.hive} onChange={setDetails} />
    </ActionForm>
  );
}

function Give({ sector, onDone }: SectorSheetProps): ReactElement {
  const { view } = useCampaign();
  const [seat, setSeat] = useState(holdingOf(view, sector.id).controller ?? '');
  const [reason, setReason] = useState('');
  const players = Object.values(view.seats).map(({ id, name }) => [id, name] as const);
  return (
    <PreviewForm
      action={{ type: 'set-controller', sector: sector.id, controller: seat || null, reason }}
      submit="Make it so"
      scores={victoryPoints}
      unit="VP"
      onDone={onDone}
    >
      <SelectField
        label="Held by"
        value={seat}
        options={[['', 'Nobody'], ...players]}
        onChange={setSeat}
      />
      <ReasonField value={reason} onChange={setReason} />
    </PreviewForm>
  );
}

export default function SectorControls({ sector }: { sector: Sector }): ReactElement {
  const { status } = useCampaign().view;
  return (
    <div className="row">
      <SheetButton label="Edit sector" title={sector.name}>
        {(close) => <Edit sector={sector} onDone={close} />}
      </SheetButton>
      {status !== 'signing-up' && (
        <SheetButton label="Change holder" title={sector.name}>
          {(close) => <Give sector={sector} onDone={close} />}
        </SheetButton>
      )}
    </div>
  );
}
