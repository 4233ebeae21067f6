package org.loopspec;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.loopspec.loop.Ending;
import org.loopspec.loop.Place;
import org.loopspec.loop.time.Times;

/**
 * The choices that replay one run exactly. As text it has six fields, joined by dots: the format, the host, a hash of
 * the program, the moves of the clock, the other choices, and where a run without end is cut.
 *
 * @param program a hash of the entry's text and of the options that change its runs
 */
public record Schedule(Host host, String program, List<Times.Move> moves, List<Pick> picks, Optional<Cut> cut) {
    private static final String FORMAT = "1";

    /**
     * The kinds of choice that format 1 began with, of which a schedule names every one. Never add to them: a later
     * kind may be left out, which is what keeps older schedules valid.
     */
    private static final Set<String> FIRST_KINDS = Set.of(
            "body",
            "close",
            "confirm",
            "disk",
            "drain",
            "interval",
            "io",
            "join",
            "policy",
            "random",
            "restyle",
            "segments",
            "task");

    /** Leaves out each later kind at which only option 0 is taken. */
    public Schedule {
        Set<String> named = new HashSet<>(FIRST_KINDS);
        for (Pick pick : picks) {
            if (pick.option != 0) {
                named.add(pick.kind);
            }
        }
        List<Pick> kept = new ArrayList<>();
        for (Pick pick : picks) {
            if (named.contains(pick.kind)) {
                kept.add(pick);
            }
        }
        picks = List.copyOf(kept);
    }

    /** The kinds of choice that the picks answer. At any other kind the run takes option 0. */
    public Set<String> kinds() {
        Set<String> kinds = new HashSet<>(FIRST_KINDS);
        for (Pick pick : picks) {
            kinds.add(pick.kind);
        }
        return kinds;
    }

    /** The option, from 0, that is taken at the next choice, which must be of this kind. */
    public record Pick(String kind, int option) {}

    /** After so many steps the run has shown the cycle that it never leaves. */
    public record Cut(long steps, Ending ending) {}

    /** For example {@code 1.node24.5d41402a.3@1_7@12w.io1_random2.}: reading 3 shows 1 ms, and so on. */
    @Override
    public String toString() {
        StringJoiner clock = new StringJoiner("_");
        for (Times.Move move : moves) {
            clock.add(move.index() + "@" + move.millis() + (move.wallAhead() ? "w" : ""));
        }
        StringJoiner choices = new StringJoiner("_");
        for (Pick pick : picks) {
            choices.add(pick.kind + pick.option);
        }
        String end = cut.isEmpty() ? "end" : cut.get().ending.kind().name().toLowerCase(Locale.ROOT) + cut.get().steps;
        return String.join(".", FORMAT, host.id(), program, clock.toString(), choices.toString(), end);
    }

    /**
     * Reads the text that {@link #toString} gives.
     *
     * @throws Refusal if it is not a schedule
     */
    public static Schedule parse(String text) {
        String[] fields = text.strip().split("\\.", -1);
        if (fields[0].matches("\\d+") && !fields[0].equals(FORMAT)) {
            throw malformed("it is in format " + fields[0] + ", and this version reads format " + FORMAT);
        }
        if (fields.length != 6 || !fields[0].equals(FORMAT)) {
            throw malformed("it must have six fields, joined by dots");
        }
        Host host = Host.named(fields[1]).orElseThrow(() -> malformed("there is no host " + fields[1]));
        List<Pick> picks = new ArrayList<>();
        for (Matcher pick : items(fields[4], "([a-z-]+)(\\d{1,9})")) {
            picks.add(new Pick(pick.group(1), Integer.parseInt(pick.group(2))));
        }
        Matcher end = item(fields[5], "end|(endless|starved)(\\d{1,15})");
        Optional<Cut> cut = Optional.ofNullable(end.group(1))
                .map(kind -> new Cut(
                        Long.parseLong(end.group(2)), kind.equals("starved") ? Ending.STARVED : Ending.ENDLESS));
        return new Schedule(host, fields[2], moves(fields[3]), picks, cut);
    }

    private static List<Times.Move> moves(String field) {
        List<Times.Move> moves = new ArrayList<>();
        Times.Move last = new Times.Move(0, 0, false);
        for (Matcher item : items(field, "(\\d{1,9})@(\\d{1,14})(w?)")) {
            Times.Move move = new Times.Move(
                    Integer.parseInt(item.group(1)),
                    Long.parseLong(item.group(2)),
                    !item.group(3).isEmpty());
            if (move.index() <= last.index()
                    || move.millis() < last.millis() + (last.wallAhead() && !move.wallAhead() ? 1 : 0)) {
                throw malformed("its clock goes back at " + item.group());
            }
            moves.add(move);
            last = move;
        }
        return moves;
    }

    private static List<Matcher> items(String field, String pattern) {
        return field.isEmpty()
                ? List.of()
                : Stream.of(field.split("_", -1))
                        .map(text -> item(text, pattern))
                        .toList();
    }

    private static Matcher item(String text, String pattern) {
        Matcher matcher = Pattern.compile(pattern).matcher(text);
        if (!matcher.matches()) {
            throw malformed("\"" + text + "\" cannot be read");
        }
        return matcher;
    }

    private static Refusal malformed(String reason) {
        return new Refusal(Refusal.Kind.SYNTAX, "that is not a schedule: " + reason, Place.HOST);
    }
}
