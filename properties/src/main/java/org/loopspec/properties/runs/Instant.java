package org.loopspec.properties.runs;

/** Something that the host does between calls, such as painting or ending the run. */
public record Instant(String what, int time) implements Occasion {
    @Override
    public String toString() {
        return what;
    }
}
