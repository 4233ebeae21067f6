package org.loopspec;

/** A run step by step, and the schedule that replays just those steps. */
public record TracedRun(Schedule schedule, Trace trace) {}
