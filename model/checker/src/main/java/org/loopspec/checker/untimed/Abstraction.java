package org.loopspec.checker.untimed;

import java.util.Set;
import org.loopspec.js.Site;

/**
 * What an untimed search leaves out. Each of these that turns out to matter is taken back in, for another search.
 *
 * @param keepsQueues whether timers of one delay, and immediates, keep their order
 * @param readPushes the calls of {@code push} whose elements are read; those of all others are discarded
 */
record Abstraction(boolean keepsQueues, Set<Site> readPushes) {}
