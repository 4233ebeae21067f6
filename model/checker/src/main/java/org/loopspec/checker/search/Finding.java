package org.loopspec.checker.search;

import java.util.Optional;
import java.util.OptionalInt;
import org.loopspec.checker.replay.Witness;
import org.loopspec.explorer.Shortage;

/**
 * What a search for one run, at one bound on lag, came to. With neither a witness nor a shortage, there is no such run.
 *
 * @param departures every run with up to so many departures from the usual one was tried
 */
record Finding(
        Optional<Witness> witness,
        Optional<Shortage> shortage,
        int states,
        long work,
        OptionalInt departures,
        int randomRuns) {}
