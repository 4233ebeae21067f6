package org.loopspec;

import java.util.List;
import org.loopspec.loop.Event;
import org.loopspec.loop.LoopState;
import org.loopspec.loop.Rule;

/**
 * One firing of one rule.
 *
 * @param events all that happened, in order, from the choices that its guards made
 * @param after the loop's state once it has fired
 * @param millis the time by then, or 0 where no one time is meant
 */
public record Step(Rule<?> rule, List<Event> events, LoopState after, long millis) {}
