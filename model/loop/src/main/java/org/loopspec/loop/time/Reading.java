package org.loopspec.loop.time;

/**
 * One reading of a clock, in whole milliseconds. To a symbolic clock it is a variable.
 *
 * @param index its position among all the readings of the run; the run starts at reading 0
 * @param wall whether it is the wall clock ({@code Date.now()}) at that reading, rather than the loop's clock
 * @param micros its value on a concrete clock, and 0 on a symbolic one
 */
public record Reading(int index, boolean wall, long micros) {
    public static final Reading ORIGIN = new Reading(0, false, 0);

    public Moment plus(long millis) {
        return new Moment(this, millis);
    }

    public Moment moment() {
        return plus(0);
    }

    public long millis() {
        return micros / 1000;
    }

    // Spelled out, because the generated methods of records are slow to start.
    @Override
    public boolean equals(Object other) {
        return other instanceof Reading that && key() == that.key() && micros == that.micros;
    }

    @Override
    public int hashCode() {
        return key();
    }

    /** Orders readings, and tells the two clocks apart by its lowest bit. */
    public int key() {
        return 2 * index + (wall ? 1 : 0);
    }
}
