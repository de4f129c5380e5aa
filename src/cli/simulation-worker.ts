export { play as default } from '../bots/lab/play.ts';
