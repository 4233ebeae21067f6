package org.loopspec;

/** What a check asks of every schedule. Each claim includes {@link Safe}. */
public sealed interface Claim {
    /** No uncaught error or unhandled rejection, no exit status but 0, no starving of the loop, and no hang. */
    record Safe() implements Claim {}

    /** The line {@code second} is never printed without the line {@code first} before it. */
    record Before(String first, String second) implements Claim {}

    /** Every run comes to an end: none waits or goes round for ever. */
    record Ends() implements Claim {}

    /** There is one output only. */
    record Deterministic() implements Claim {}
}
