package org.loopspec.loop.browser;

import org.loopspec.loop.Callback;
import org.loopspec.loop.time.Reading;

/** What {@code requestAnimationFrame} and {@code requestIdleCallback} do to the loop. */
public final class FrameOperations {
    private final BrowserDraft s;

    FrameOperations(BrowserDraft draft) {
        this.s = draft;
    }

    public void requestFrame(int realm, Callback callback) {
        s.agent.frames = s.agent.frames.request(realm, s.queued(s.agent, TaskSource.RENDERING, callback));
    }

    /** Cancels a frame callback, even in the middle of its frame. */
    public void cancelFrame(int realm, Callback callback) {
        if (s.agent.frames.of(realm).contains(callback)) {
            s.agent.frames = s.agent.frames.remove(realm, s.cancelled(s.agent, TaskSource.RENDERING, callback));
        }
    }

    /** The wall clock at the start of the running frame. */
    public Reading timestamp() {
        return s.agent.frames.last().get();
    }

    /** Adds a callback for the next idle period. */
    public void requestIdle(Callback callback) {
        boolean nested = s.agent.running.exists(task -> task.source() == TaskSource.IDLE);

        s.queued(s.agent, TaskSource.IDLE, callback);
        s.agent.idle =
                s.agent.idle.add(s.waiting(callback, s.ready().expectedAt(s.estimates.idleRequest(s.began(), nested))));
    }

    public void cancelIdle(Callback callback) {
        if (s.agent.idle.requests().contains(callback)) {
            s.agent.idle = s.agent.idle.remove(s.cancelled(s.agent, TaskSource.IDLE, callback));
        }
    }

    /** How many milliseconds an idle callback may take, at most. */
    public static int idlePeriod() {
        return Selection.IDLE_PERIOD;
    }
}
