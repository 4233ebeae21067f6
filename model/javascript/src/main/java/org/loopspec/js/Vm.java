package org.loopspec.js;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.embedding.Embedder;
import org.loopspec.js.embedding.Observer;
import org.loopspec.js.operations.Calls;
import org.loopspec.js.operations.Comparisons;
import org.loopspec.js.operations.Conversions;
import org.loopspec.js.program.Programs;
import org.loopspec.js.promise.PromiseOperations;
import org.loopspec.js.stop.LimitExceeded;
import org.loopspec.js.stop.Limits;

/**
 * A working copy of a heap, in which code runs, and the facade of the standard's abstract operations. One thread
 * uses it at a time.
 */
public final class Vm extends WorkingHeap
        implements Allocation,
                Calls,
                Comparisons,
                Conversions,
                Errors,
                Iteration,
                Programs,
                PromiseOperations,
                PropertyAccess {
    private static final long WORK_PER_WATCH = 100_000;

    /** How far the call stack has grown since it was last empty. */
    private enum StackUse {
        SHALLOW,
        DEEP,
        OVERFLOWED
    }

    private final Embedder embedder;
    private @Nullable Observer observer;
    private @Nullable Activation top;
    private int depth;
    private int translationThreshold = 500_000;
    private StackUse stackUse = StackUse.SHALLOW;
    private @Nullable Obj promiseInMaking;
    private @Nullable Obj promiseInHandling;

    /** What may be spent before the watch is next called. The rest is in the reserve. */
    private long fuel;

    private long reserve = Limits.DEFAULT_FUEL;
    private @Nullable Runnable watch;

    private long symbolicComparisons;
    private long watchTickets;
    private @Nullable MatchResult lastMatch;
    long nativeCalls;

    /** Whether the program's {@code Error.prepareStackTrace} is running. V8 does not call it from within itself. */
    boolean preparesStack;

    public Vm(Heap heap, Embedder embedder) {
        super(heap);
        this.embedder = embedder;
    }

    @Override
    public Vm vm() {
        return this;
    }

    public Embedder embedder() {
        return embedder;
    }

    public @Nullable Observer observer() {
        return observer;
    }

    public void observe(@Nullable Observer newObserver) {
        observer = newObserver;
    }

    /** After about so many of a function's instructions have run, it is translated for the JVM. That changes no result. */
    public int translationThreshold() {
        return translationThreshold;
    }

    public void setTranslationThreshold(int instructions) {
        translationThreshold = instructions;
    }

    /** How many more units of work (calls, loop iterations, elements handled) may be spent. */
    public long fuel() {
        return fuel + reserve;
    }

    public void setFuel(long units) {
        fuel = Math.min(units, WORK_PER_WATCH);
        reserve = units - fuel;
    }

    /** Has this called now and then during long work, which it can end by throwing {@link LimitExceeded}. */
    public void watchWith(Runnable newWatch) {
        watch = newWatch;
    }

    public void spend(long units) {
        fuel -= units;
        if (fuel < 0) {
            refuel();
        }
    }

    private void refuel() {
        setFuel(fuel());
        if (fuel < 0) {
            throw new LimitExceeded(LimitExceeded.Limit.FUEL);
        }
        if (watch != null) {
            watch.run();
        }
    }

    /** Records that control flow has depended on a symbolic value. Loops are then watched for busy-waits. */
    public void noteSymbolicComparison() {
        symbolicComparisons++;
    }

    public long symbolicComparisons() {
        return symbolicComparisons;
    }

    /** How often functions written in Java have been called. */
    public long nativeCalls() {
        return nativeCalls;
    }

    /** A number that grows with each loop iteration that is watched. */
    public long nextWatchTicket() {
        return ++watchTickets;
    }

    /** Counts one more level of recursion. Each call is paired with {@link #ascend} in a finally block. */
    public void descend() {
        spend(1);
        if (depth >= Limits.SURE_CALL_DEPTH) {
            if (depth >= Limits.CALL_DEPTH) {
                stackUse = StackUse.OVERFLOWED;
                throw stackOverflow();
            }
            stackUse = stackUse == StackUse.SHALLOW ? StackUse.DEEP : stackUse;
        }
        depth++;
    }

    public void ascend() {
        depth--;
    }

    /** Pushes a frame of the program's code. */
    public void enter(Activation activation) {
        descend();
        activation.caller = top;
        top = activation;
        if (observer != null) {
            observer.frameEntered(activation.site());
        }
    }

    /** The innermost frame of the program's code, or null if none is running. */
    public @Nullable Activation runningFrame() {
        return top;
    }

    /** The promise for which {@code then} is being called, by its executor or by a combinator. Mostly null. */
    public @Nullable Obj promiseInMaking() {
        return promiseInMaking;
    }

    /** The promise that the running handler of a {@code then} will settle, if such a handler is running. */
    public @Nullable Obj promiseInHandling() {
        return promiseInHandling;
    }

    public void setPromiseInHandling(@Nullable Obj promise) {
        promiseInHandling = promise;
    }

    /** Sets {@link #promiseInMaking}, and gives the one before, which the caller must put back. */
    public @Nullable Obj makePromise(@Nullable Obj promise) {
        Obj outer = promiseInMaking;
        promiseInMaking = promise;
        return outer;
    }

    public boolean runsTopLevel() {
        return top != null && top.isTopLevel();
    }

    /** Whether the outermost running code is the top level of a script or a module. */
    public boolean isLoading() {
        List<Activation> frames = frames(null, Integer.MAX_VALUE);
        return !frames.isEmpty() && frames.get(frames.size() - 1).isTopLevel();
    }

    /** Where the function that is running begins. */
    public @Nullable Site runningDefinition() {
        return top == null ? null : siteOf(top.function());
    }

    /** Pops the frame on top. */
    public void leave(Activation activation) {
        top = activation.caller;
        activation.caller = null;
        if (top == null) {
            stackEmptied();
        }
        ascend();
        if (observer != null) {
            observer.frameLeft(activation.site());
        }
    }

    private void stackEmptied() {
        lastMatch = null;
        if (stackUse == StackUse.DEEP) {
            embedder.sampled("whether so deep a recursion fits on the stack");
        }
        stackUse = StackUse.SHALLOW;
    }

    /** Where the program's code is running, or null if none is. */
    public @Nullable Site location() {
        return top == null ? null : top.site();
    }

    /**
     * How the source spells what the running instruction touches, such as "count" or "client.socket". For the call of a
     * built-in method it is the receiver. Null if the source has no name for it.
     */
    public @Nullable String accessedName() {
        return top == null ? null : top.accessedName();
    }

    /** What the innermost frame that is outside the libraries is calling or using, as its source spells it; or null. */
    public @Nullable String nameGivenToLibrary() {
        Activation frame = top;
        while (frame != null
                && (frame.site().isHost() || Site.isLibrary(frame.site().file()))) {
            frame = frame.caller;
        }
        return frame == null ? null : frame.subject();
    }

    /** The frames of the program's code, innermost first. */
    public List<Site> callStack() {
        return callStack(null, Integer.MAX_VALUE);
    }

    /** At most {@code limit} frames; if a function is given, only those below its innermost call. */
    public List<Site> callStack(@Nullable Obj below, int limit) {
        List<Site> sites = new ArrayList<>();
        for (Activation frame : frames(below, limit)) {
            sites.add(frame.site());
        }
        return sites;
    }

    List<Activation> frames(@Nullable Obj below, int limit) {
        List<Activation> frames = new ArrayList<>();
        boolean skipping = below != null;
        for (Activation frame = top; frame != null && frames.size() < limit; frame = frame.caller) {
            if (!skipping) {
                frames.add(frame);
            }
            skipping &= !frame.function().equals(below);
        }
        return frames;
    }

    /**
     * The last successful match of a regular expression, or null if there was none since the call stack was last empty.
     * It is kept out of the heap, or every match would change the state.
     */
    public @Nullable MatchResult lastMatch() {
        return lastMatch;
    }

    public void setLastMatch(MatchResult match) {
        lastMatch = match;
    }

    /** The global object of the innermost running code, or null if none is running. */
    public @Nullable Obj currentGlobal() {
        return top == null ? null : top.global();
    }
}
