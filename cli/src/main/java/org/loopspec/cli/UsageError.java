package org.loopspec.cli;

/** The command line itself cannot be taken. */
public final class UsageError extends RuntimeException {
    private static final long serialVersionUID = 1;

    public UsageError(String message) {
        super(message);
    }
}
