/** On its own, so that the command line can name the limit without loading the simulator. */
export const MOST_RUNS = 10_000_000;
