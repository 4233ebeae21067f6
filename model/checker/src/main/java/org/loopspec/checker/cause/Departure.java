package org.loopspec.checker.cause;

import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.loopspec.loop.Choice;
import org.loopspec.runtime.wording.ChoiceWording;

/**
 * A choice at which a run does not do as an unhurried host would. It is known by its words rather than by its position,
 * so that it can still be made when earlier departures are left out.
 *
 * @param usual the usual option, in words
 * @param occurrence how many choices before it had the same usual option
 * @param taken the option that is taken, in words
 * @param option its number, which decides among options that read alike
 */
record Departure(String usual, int occurrence, String taken, int option) {
    /** The option to take at a choice that is this one, if it still has it. */
    OptionalInt at(Choice choice) {
        return IntStream.concat(IntStream.of(option), IntStream.range(0, choice.size()))
                .filter(candidate -> candidate < choice.size()
                        && ChoiceWording.of(choice, candidate).equals(taken))
                .findFirst();
    }
}
