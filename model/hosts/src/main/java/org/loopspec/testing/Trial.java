package org.loopspec.testing;

import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.loopspec.checker.run.World;
import org.loopspec.loop.Place;
import org.loopspec.node.testing.TestListener.End;

/**
 * A test, and how it ended in the usual run of its file.
 *
 * @param name empty for the file itself, if that went wrong outside any test
 * @param isHook whether it is a suite's before or after hooks
 * @param place the line that a refusal is about
 * @param start the state just before it, unless it never started
 */
public record Trial(String name, boolean isHook, End end, Place place, Optional<World> start) {
    /** A bug that one test meets refuses that test, and costs the suite no other answer. */
    public static String describe(RuntimeException bug) {
        return "this is a bug in loopspec; please report it with your test: " + bug
                + Stream.of(bug.getStackTrace())
                        .limit(3)
                        .map(frame -> " at " + frame)
                        .collect(Collectors.joining());
    }
}
