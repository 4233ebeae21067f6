package org.loopspec.properties.programs;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A program as JavaScript, with the statements that were printed, in source order. */
public record Listing(String text, List<Entry> entries) {
    /**
     * A statement in its place.
     *
     * @param index its position among all the program's statements
     * @param name the line that it or its callback prints, such as "timeout 2"; empty if it prints none
     * @param parent the statement whose callback holds it
     */
    public record Entry(int index, Statement statement, String name, Optional<Entry> parent) {
        public Construct construct() {
            return statement.construct();
        }

        /** The statements around it, innermost first. */
        public Stream<Entry> ancestors() {
            return parent.stream().flatMap(outer -> Stream.concat(Stream.of(outer), outer.ancestors()));
        }
    }

    /** The statement that prints this line. */
    public Optional<Entry> printing(String line) {
        return entries.stream().filter(entry -> entry.name.equals(line)).findFirst();
    }

    public List<Entry> all(Construct... constructs) {
        List<Construct> wanted = List.of(constructs);
        return entries.stream()
                .filter(entry -> wanted.contains(entry.construct()))
                .toList();
    }

    /** The statements of a construct that are sure to run when this callback, or the top level, is entered. */
    public Stream<Entry> reached(Optional<Entry> callback, Construct construct) {
        return entries.stream()
                .filter(entry -> entry.parent.equals(callback))
                .takeWhile(entry -> !entry.construct().endsTheCall())
                .filter(entry -> entry.construct() == construct);
    }

    /** Whether the program schedules only so many callbacks. */
    public boolean ends() {
        return entries.stream().noneMatch(entry -> entry.construct().isEndless());
    }

    /** Whether the program uses any of these. */
    public boolean has(Construct... constructs) {
        return !all(constructs).isEmpty();
    }
}
