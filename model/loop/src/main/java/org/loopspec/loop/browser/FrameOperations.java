package org.loopspec.loop.browser;

import org.loopspec.loop.Callback;
import org.loopspec.loop.time.Reading;

/** What {@code requestAnimationFrame} and {@code requestIdleCallback} do to the loop. */
public final class FrameOperations {
    private FrameOperations() {}

    public static void requestFrame(BrowserStep s, int realm, Callback callback) {
        s.agent.frames = s.agent.frames.request(realm, s.queued(s.agent, Source.RENDERING, callback));
    }

    /** Cancels a frame callback, even in the middle of its frame. */
    public static void cancelFrame(BrowserStep s, int realm, Callback callback) {
        if (s.agent.frames.of(realm).contains(callback)) {
            s.agent.frames = s.agent.frames.remove(realm, s.cancelled(s.agent, Source.RENDERING, callback));
        }
    }

    /** The wall clock at the start of the running frame. */
    public static Reading timestamp(BrowserStep s) {
        return s.agent.frames.last().get();
    }

    /** Adds a callback for the next idle period, which usually does not start until the running one is over. */
    public static void requestIdle(BrowserStep s, Callback callback) {
        boolean nested = s.agent.running.exists(task -> task.source() == Source.IDLE);
        long usual = s.began().micros() + (nested ? Selection.IDLE_PERIOD * 1000 : 0);
        s.queued(s.agent, Source.IDLE, callback);
        s.agent.idle = s.agent.idle.add(s.waiting(callback, s.ready().usuallyAt(usual)));
    }

    public static void cancelIdle(BrowserStep s, Callback callback) {
        if (s.agent.idle.requests().contains(callback)) {
            s.agent.idle = s.agent.idle.remove(s.cancelled(s.agent, Source.IDLE, callback));
        }
    }

    /** How many milliseconds an idle callback may take, at most. */
    public static int idlePeriod() {
        return Selection.IDLE_PERIOD;
    }
}
