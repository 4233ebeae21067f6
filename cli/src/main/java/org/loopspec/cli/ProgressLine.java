package org.loopspec.cli;

import java.util.function.IntPredicate;
import java.util.function.Supplier;

/** Shows a long search's progress on a terminal, and stops it on Ctrl-C so that the partial answer is printed. */
class ProgressLine implements IntPredicate {
    private static final long QUIET_NANOS = 1_000_000_000;
    private static final long REFRESH_NANOS = 250_000_000;

    private final Terminal terminal;
    private long nextShowing = System.nanoTime() + QUIET_NANOS;
    private boolean showing;
    private volatile boolean interrupted;
    private volatile boolean searching;

    ProgressLine(Terminal terminal) {
        this.terminal = terminal;
    }

    /** Asks searches to stop, and tells whether there has been one, and so whether an answer is worth waiting for. */
    boolean interrupt() {
        interrupted = true;
        return searching;
    }

    @Override
    public boolean test(int states) {
        return show(() -> states <= 1 ? "the program is running" : Wording.count(states, "state") + " so far");
    }

    /** Shows how far some work has come, and says whether to go on with it. */
    synchronized boolean show(Supplier<String> done) {
        if (terminal.interactive() && System.nanoTime() > nextShowing) {
            nextShowing = System.nanoTime() + REFRESH_NANOS;
            showing = true;
            terminal.err().print("\r\033[K" + done.get() + "; Ctrl-C gives the partial answer");
            terminal.err().flush();
        }
        return goesOn();
    }

    /** Whether to go on with work that has a partial answer. */
    boolean goesOn() {
        searching = true;
        return !interrupted;
    }

    synchronized void clear() {
        if (showing) {
            showing = false;
            terminal.err().print("\r\033[K");
            terminal.err().flush();
        }
    }
}
