package org.loopspec.properties.runs;

import java.util.List;
import java.util.Map;
import org.loopspec.loop.Callback;
import org.loopspec.loop.Label;
import org.loopspec.loop.Place;
import org.loopspec.properties.monitors.Act;
import org.loopspec.properties.monitors.Ledger;
import org.loopspec.properties.monitors.Waitlist;
import org.loopspec.properties.programs.Construct;
import org.loopspec.properties.programs.Listing;
import org.loopspec.properties.programs.Program;
import org.loopspec.properties.programs.Programs;

/** Reads what a {@linkplain Program#reportingText reporting program} printed, on any host, as acts for a law to judge. */
public final class Report {
    /** The constructs that queue their callback at once and just once, and the list that it joins. */
    private static final Map<Construct, Waitlist> LISTS = Map.ofEntries(
            Map.entry(Construct.TICK, Waitlist.TICK),
            Map.entry(Construct.PROMISE, Waitlist.MICROTASK),
            Map.entry(Construct.MICROTASK, Waitlist.MICROTASK),
            Map.entry(Construct.TIMEOUT, Waitlist.TIMER),
            Map.entry(Construct.IMMEDIATE, Waitlist.IMMEDIATE),
            Map.entry(Construct.STAT, Waitlist.FILE),
            Map.entry(Construct.MESSAGE, Waitlist.POLL),
            Map.entry(Construct.CLOSE, Waitlist.CLOSE),
            Map.entry(Construct.FRAME, Waitlist.FRAME),
            Map.entry(Construct.IDLE, Waitlist.IDLE),
            Map.entry(Construct.WINDOW_MESSAGE, Waitlist.WINDOW_MESSAGE),
            Map.entry(Construct.PORT_MESSAGE, Waitlist.PORT_MESSAGE),
            Map.entry(Construct.URGENT_TASK, Waitlist.URGENT_TASK),
            Map.entry(Construct.BACKGROUND_TASK, Waitlist.BACKGROUND_TASK));

    /** The programs whose reports are complete. */
    public static final Programs FAMILY = Programs.of(
                    LISTS.keySet().stream().sorted().toArray(Construct[]::new))
            .with(Construct.CLEAR_TIMER, Construct.CLEAR_IMMEDIATE, Construct.CANCEL_FRAME);

    private record Named(String name) implements Callback {
        @Override
        public Label label() {
            return new Label("callback", name, Place.HOST);
        }
    }

    private Report() {}

    public static List<Act> read(Program program, String stdout) {
        Listing listing = program.listing();
        Ledger ledger = new Ledger();
        ledger.call(new Named("main"), Waitlist.HOST);
        for (String line : stdout.lines().toList()) {
            String name = line.replaceFirst("^(queues|clears) ", "");
            if (line.equals("returns")) {
                ledger.returned(false);
            } else if (line.startsWith("clears ")) {
                ledger.cancel(new Named(name));
            } else {
                Listing.Entry statement = listing.printing(name)
                        .orElseThrow(() -> new IllegalArgumentException("no statement prints " + line));
                Waitlist list = LISTS.getOrDefault(statement.construct(), Waitlist.HOST);
                if (line.startsWith("queues ")) {
                    ledger.queue(
                            new Named(name),
                            list,
                            list == Waitlist.TIMER ? statement.statement().millis() : -1,
                            false);
                } else {
                    ledger.call(new Named(name), list);
                }
            }
        }
        return ledger.acts();
    }
}
