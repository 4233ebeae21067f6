package org.loopspec.loop.time;

/** How long something usually takes, the first time and later. Only the usual run pays it. */
public record Cost(String what, int firstMicros, int laterMicros) {}
