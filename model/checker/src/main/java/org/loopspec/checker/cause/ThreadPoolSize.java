package org.loopspec.checker.cause;

import java.util.List;
import org.loopspec.loop.Callback;
import org.loopspec.loop.CallbackQueue;
import org.loopspec.loop.Choice;
import org.loopspec.loop.Event;
import org.loopspec.loop.LoopChoice;
import org.loopspec.loop.node.NodeState;
import org.loopspec.loop.node.Requests;

/** How many threads Node's pool must have for a run. It takes trips in order, so one overtakes only those it runs beside. */
public final class ThreadPoolSize {
    /** What Node has unless {@code UV_THREADPOOL_SIZE} says otherwise. */
    public static final int USUAL = 4;

    private ThreadPoolSize() {}

    public static int neededBy(List<Event> events) {
        int needed = 1;
        for (Event event : events) {
            if (event instanceof Event.Chose chose) {
                needed = Math.max(needed, neededBy(chose.choice(), chose.option()));
            }
        }
        return needed;
    }

    /** One more than the number of older trips that are overtaken by the trip that an option lets finish. */
    public static int neededBy(Choice choice, int option) {
        if (!(choice instanceof LoopChoice.NextIo io) || option == io.count()) {
            return 1;
        }
        Callback chosen = io.request(option).callback();
        int older = 0;
        for (CallbackQueue.Entry<Requests.Request> entry :
                ((NodeState) io.state()).agent().requests().inFlight().entries()) {
            boolean isTrip = entry.value().kind() == Requests.Kind.TRIP;
            if (entry.callback().equals(chosen)) {
                return isTrip ? older + 1 : 1;
            }
            older += isTrip ? 1 : 0;
        }
        return 1;
    }
}
