/**
 * Every query here is written for an index. A table that is filling fast looks tiny to the planner until it is analysed, and
 * a plan made then would scan it for every request. So the plans that only suit small tables are ruled out. So are
 * compiling and parallel workers, which take longer to start than a page takes to read.
 */
export const PLANNER_SETTINGS = [
  'enable_seqscan=off',
  'enable_hashjoin=off',
  'enable_mergejoin=off',
  'jit=off',
  'max_parallel_workers_per_gather=0',
];

/** For a transaction that goes through whole tables, as a migration or a backup does. */
export const PLAN_FREELY =
  'SET LOCAL enable_seqscan = on; SET LOCAL enable_hashjoin = on; SET LOCAL enable_mergejoin = on';
