import { USUAL_SCHEDULE } from '../../season/organise/schedule-fields.tsx';

/** STAR-1: a fortnight, with battles due on Saturday and orders two days later. */
export const SCHEDULE_TERMS = {
  orders: 'Orders',
  usual: { ...USUAL_SCHEDULE, weeks: 2 },
  landings: false,
};
