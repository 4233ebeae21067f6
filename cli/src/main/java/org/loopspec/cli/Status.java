package org.loopspec.cli;

/** The exit statuses, least urgent first. */
public enum Status {
    ANSWERED(0),
    INCONCLUSIVE(3),
    FAILED(1),
    REFUSED(2),
    BUG(70);

    private final int code;

    Status(int code) {
        this.code = code;
    }

    public int code() {
        return code;
    }

    public Status worst(Status other) {
        return compareTo(other) >= 0 ? this : other;
    }
}
