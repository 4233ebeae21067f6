package org.loopspec.checker.find;

import java.util.HashMap;
import java.util.Map;
import java.util.function.LongSupplier;
import org.loopspec.loop.Callback;
import org.loopspec.loop.Choice;
import org.loopspec.loop.ClockChoice;
import org.loopspec.loop.Event;
import org.loopspec.loop.LoopChoice;
import org.loopspec.loop.LoopChoice.Contender;
import org.loopspec.loop.node.NodeState;
import org.loopspec.loop.time.Agenda;
import org.loopspec.loop.time.Bound;
import org.loopspec.loop.time.Reading;
import org.loopspec.runtime.usual.Usual;

/**
 * What an unhurried host does next, on a symbolic clock. Each callback is expected at some microsecond, and the earliest
 * goes first. These times only guide the choices: the zone decides what is possible.
 */
public final class DefaultScheduler {
    private static final int MICROS_PER_CALLBACK = 10;

    /** I/O that has been passed over so many times in a row is taken, since a busy loop would wait for it too long. */
    private static final int PATIENCE = 200;

    private final LongSupplier delays;
    private final Map<Callback, Long> starts = new HashMap<>();
    private final Map<Callback, Long> extras = new HashMap<>();
    private final Map<Callback, Long> dues = new HashMap<>();
    private final Map<Integer, Long> readings = new HashMap<>();
    private long now;
    private int passedOver;

    /** The supplier says by how many microseconds each callback is later than usual. */
    public DefaultScheduler(LongSupplier delays) {
        this.delays = delays;
    }

    public void hear(Event event) {
        if (event instanceof Event.Queued queued) {
            starts.put(queued.callback(), now);
        } else if (event instanceof Event.Called called) {
            starts.remove(called.callback());
            extras.remove(called.callback());
            Long due = called.lane().isTimed() ? dues.remove(called.callback()) : null;
            now = Math.max(now, due == null ? 0 : due) + MICROS_PER_CALLBACK;
        } else if (event instanceof Event.ClockRead read) {
            readings.put(read.reading().index(), now);
        } else if (event instanceof Event.TimerSet timer) {
            dues.put(timer.callback(), now + 1000 * timer.delay());
        }
    }

    /** Makes a callback so much later. */
    void delay(Contender contender, long micros) {
        extras.merge(contender.callback(), micros, Long::sum);
    }

    public int next(Choice choice) {
        if (choice instanceof ClockChoice clock) {
            int best = 0;
            for (int option = 1; option < clock.size(); option++) {
                best = stallFor(clock, option) < stallFor(clock, best) ? option : best;
            }
            return best;
        }
        if (choice instanceof LoopChoice.NextTask next) {
            return earliest(next.tasks(), next.size());
        }
        if (choice instanceof LoopChoice.NextIo io) {
            int first = earliest(io.requests(), io.count());
            return io.orNone() && passedOver < PATIENCE && timeOf(io.request(first)) > looksUntil(io)
                    ? io.count()
                    : first;
        }
        return Usual.option(choice);
    }

    /** Lets time pass as an option requires, whoever picked it. */
    public void take(Choice choice, int option) {
        Contender contender = Departure.contender(choice, option);
        if (choice instanceof ClockChoice clock) {
            for (Bound bound : clock.needs(option)) {
                long reading = micros(bound.right()) + 1000 * shortfall(bound);
                readings.put(bound.right().index(), reading);
                now = Math.max(now, reading);
            }
        } else if (contender != null) {
            passedOver = 0;
            now = option == next(choice) ? Math.max(now, timeOf(contender)) : now;
        } else if (choice instanceof LoopChoice.NextIo io) {
            passedOver++;
            now = Math.max(now, looksUntil(io));
        }
    }

    private int earliest(Iterable<Contender> contenders, int count) {
        int best = 0;
        int option = 0;
        long least = Long.MAX_VALUE;
        for (Contender contender : contenders) {
            if (option == count) {
                break;
            }
            long time = timeOf(contender);
            best = time < least ? option : best;
            least = Math.min(least, time);
            option++;
        }
        return best;
    }

    /** On a symbolic clock, an estimate counts from the moment of queueing. */
    private long timeOf(Contender contender) {
        return starts.getOrDefault(contender.callback(), 0L)
                + Math.min(contender.estimate(), Long.MAX_VALUE / 4)
                + extras.computeIfAbsent(contender.callback(), unused -> delays.getAsLong());
    }

    /** A poll phase that blocks looks until the first timer is due. */
    private long looksUntil(LoopChoice.NextIo io) {
        if (io.poll() != LoopChoice.Poll.BLOCKED) {
            return now;
        }
        long alarm = Long.MAX_VALUE / 4;
        for (Agenda.Entry<Long> list : ((NodeState) io.state())
                .agent()
                .timers()
                .expiries()
                .contenders(io.state().clock())) {
            alarm = Math.min(
                    alarm, micros(list.due().reading()) + 1000 * list.due().offset());
        }
        return Math.max(now, alarm);
    }

    /** How many milliseconds the times would have to move for an option to be the right one. */
    private long stallFor(ClockChoice choice, int option) {
        long stall = 0;
        for (Bound bound : choice.needs(option)) {
            stall += shortfall(bound);
        }
        return stall;
    }

    private long shortfall(Bound bound) {
        return Math.max(0, micros(bound.left()) / 1000 - micros(bound.right()) / 1000 - bound.most());
    }

    private long micros(Reading reading) {
        return readings.getOrDefault(reading.index(), 0L);
    }
}
