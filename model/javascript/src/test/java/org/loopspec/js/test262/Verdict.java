package org.loopspec.js.test262;

/** What became of one test, and why. */
record Verdict(Kind kind, String reason) {
    static final Verdict PASS = new Verdict(Kind.PASS, "");

    enum Kind {
        PASS,
        FAIL,
        KNOWN_FAILURE,
        /** It stopped as "not modelled", or at a limit. */
        REFUSED,
        OUT_OF_SCOPE
    }

    static Verdict fail(String reason) {
        return new Verdict(Kind.FAIL, reason);
    }
}
