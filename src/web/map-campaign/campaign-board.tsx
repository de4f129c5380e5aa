import { type ReactElement, useMemo } from 'react';
import { Board, type BoardProps } from './board/board.tsx';
import { marksAfter, marksNow } from './marking.ts';
import { useCampaign } from './use-campaign.ts';

interface CampaignBoardProps extends Pick<BoardProps, 'selected' | 'onSelect' | 'still'> {
  /** Shows the map as this turn ended. */
  after?: number;
}

export function CampaignBoard({ after, ...board }: CampaignBoardProps): ReactElement {
  const { view, map, picture, player, choice } = useCampaign();
  const flags = useMemo(() => Object.values(view.seats), [view.seats]);
  const marks = useMemo(() => {
    if (after !== undefined) return marksAfter(view, after);
    // A printed map is for everyone, so it shows nobody's sealed order.
    if (board.still) return marksNow({ ...view, orders: {} });
    return marksNow(view, player?.id, choice?.options);
  }, [view, after, board.still, player?.id, choice?.options]);
  return <Board {...board} {...{ map, picture, flags, marks }} settings={view.settings} />;
}
