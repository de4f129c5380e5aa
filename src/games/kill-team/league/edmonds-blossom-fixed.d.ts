declare module 'edmonds-blossom-fixed' {
  /** The heaviest matching, as each vertex's mate or -1. */
  export default function blossom(
    edges: [from: number, to: number, weight: number][],
    maxCardinality?: boolean,
  ): number[];
}
