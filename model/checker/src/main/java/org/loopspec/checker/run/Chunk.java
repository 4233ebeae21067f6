package org.loopspec.checker.run;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.loopspec.Output;
import org.loopspec.loop.Ending;
import org.loopspec.loop.Event;
import org.loopspec.runtime.engine.Embedding;

/** What one call printed, or with no text, a failure that is not an ending. */
public record Chunk(Event.Output stream, String text) {
    /** Stands for an uncaught error or unhandled rejection after which a page goes on. */
    public static final Chunk REPORTED_ERROR = new Chunk(Event.Output.STDERR, "");

    /** Stands for work that is left unfinished when the host has run out of its own. */
    public static final Chunk HANG = new Chunk(Event.Output.STDOUT, "");

    /** The chunk of an event, if it has one. */
    public static @Nullable Chunk of(Event event) {
        if (event instanceof Event.Printed printed && !printed.text().isEmpty()) {
            return new Chunk(printed.output(), printed.text());
        }
        if (event instanceof Event.Noted noted && noted.topic().equals(Embedding.HANG)) {
            return HANG;
        }
        return event instanceof Event.Noted noted && noted.topic().equals(Embedding.UNCAUGHT) ? REPORTED_ERROR : null;
    }

    public static String text(List<Chunk> chunks, Event.Output stream) {
        StringBuilder text = new StringBuilder();
        for (Chunk chunk : chunks) {
            if (chunk.stream == stream) {
                text.append(chunk.text);
            }
        }
        return text.toString();
    }

    public static Output output(List<Chunk> chunks, Ending ending) {
        return new Output(
                text(chunks, Event.Output.STDOUT), text(chunks, Event.Output.STDERR), ending, chunks.contains(HANG));
    }

    /** The output of a run that prints a stem and then a round for ever, in the shortest form that has one round. */
    public static Output endless(List<Chunk> stem, List<Chunk> round, boolean starving) {
        int period = Math.min(1, round.size());
        while (period < round.size()
                && !(round.size() % period == 0
                        && round.subList(period, round.size()).equals(round.subList(0, round.size() - period)))) {
            period++;
        }
        List<Chunk> all = new ArrayList<>(stem);
        all.addAll(round.subList(0, period));
        int end = all.size();
        while (period > 0 && end > period && all.get(end - 1).equals(all.get(end - 1 - period))) {
            end--;
        }
        return output(all.subList(0, end), starving ? Ending.STARVED : Ending.ENDLESS);
    }

    // Spelled out, because the generated methods of records are slow to start.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Chunk that && stream == that.stream && text.equals(that.text);
    }

    @Override
    public int hashCode() {
        return text.hashCode();
    }
}
