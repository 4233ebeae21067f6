package org.loopspec.loop;

import io.vavr.collection.List;

/** A place where callbacks wait: a queue, a task source or a set of timers. */
public interface Lane {
    String title();

    /** Whether what waits here waits for a time, so that calling it again and again takes time. */
    default boolean isTimed() {
        return false;
    }

    /** Whether its callbacks run as part of the one before them, as microtasks do. */
    default boolean isOfTheDrain() {
        return false;
    }

    /** What waits in a lane, next first. */
    record Content(Lane lane, List<Callback> callbacks) {}

    /** This lane in an agent. */
    default Lane in(int agent) {
        return agent == Agents.MAIN ? this : new InAgent(this, agent);
    }

    /** A lane of a worker, or of a window that does not share the page's loop. */
    record InAgent(Lane lane, int agent) implements Lane {
        @Override
        public String title() {
            return lane.title() + " (agent " + agent + ")";
        }

        @Override
        public boolean isTimed() {
            return lane.isTimed();
        }

        @Override
        public boolean isOfTheDrain() {
            return lane.isOfTheDrain();
        }
    }
}
