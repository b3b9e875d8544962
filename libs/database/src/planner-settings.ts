/**
 * Every query here is written for an index. A table that is filling fast looks tiny to the planner until it is analysed, and
 * a plan made then would scan it for every request. So the plans that only suit small tables are ruled out.
 */
export const PLANNER_SETTINGS = ['enable_seqscan=off', 'enable_hashjoin=off', 'enable_mergejoin=off', 'jit=off'];
