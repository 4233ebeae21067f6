package org.loopspec.explorer;

/** The most that one search may spend: states stored, and the sum of the work of its transitions. */
public record Budget(int states, long work) {}
