/** A half-done action, as plain data. Procedure and step names are stored format. */
export interface Frame<Locals = unknown> {
  procedure: string;
  step: string;
  locals?: Locals;
}
