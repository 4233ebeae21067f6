package org.loopspec.properties.runs;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.loopspec.Trace;
import org.loopspec.browser.dom.render.Screen;
import org.loopspec.loop.Callback;
import org.loopspec.loop.Event;
import org.loopspec.loop.Lane;
import org.loopspec.properties.programs.Listing;

/** Pairs up the events of a trace. It never looks at which rule fired, so no law can lean on the rules that it judges. */
final class Recorder {
    /** From this time on, the callback does or does not keep the loop alive. */
    record Reference(int time, Callback callback, boolean referenced) {}

    final List<Job> jobs = new ArrayList<>();
    final List<Job> calls = new ArrayList<>();
    final List<Line> lines = new ArrayList<>();
    final List<Instant> paints = new ArrayList<>();
    final List<Instant> sleeps = new ArrayList<>();
    final List<Reference> references = new ArrayList<>();

    /** At each time, the index of the step. */
    final List<Integer> steps = new ArrayList<>();

    private final Listing listing;
    private final Deque<Job> stack = new ArrayDeque<>();
    private Optional<Job> task = Optional.empty();

    Recorder(Listing listing, Trace trace) {
        this.listing = listing;
        for (int step = 0; step < trace.steps().size(); step++) {
            for (Event event : trace.steps().get(step).events()) {
                hear(event, steps.size());
                steps.add(step);
            }
        }
    }

    private void hear(Event event, int now) {
        if (event instanceof Event.Queued queued) {
            queue(queued, now);
        } else if (event instanceof Event.TimerSet set) {
            waiting(set.callback(), now).orElse(jobs.get(jobs.size() - 1)).timer = set;
        } else if (event instanceof Event.Cancelled cancelled) {
            find(cancelled.lane(), cancelled.callback(), now).cancelledAt = now;
        } else if (event instanceof Event.Referenced change) {
            references.add(new Reference(now, change.callback(), change.referenced()));
        } else if (event instanceof Event.Called called) {
            call(find(called.lane(), called.callback(), now), now);
        } else if (event instanceof Event.Returned returned) {
            Job job = stack.pop();
            job.returnedAt = now;
            job.threw = returned.threw();
        } else if (event instanceof Event.Printed printed && printed.output() == Event.Output.STDOUT) {
            String text = printed.text().strip();
            lines.add(new Line(text, listing.printing(text), stack.element(), now));
        } else if (event instanceof Event.Noted noted && noted.topic().equals(Screen.TOPIC)) {
            paints.add(new Instant("the paint", now));
        } else if (event instanceof Event.ClockRead read && read.waited() && stack.isEmpty()) {
            sleeps.add(new Instant("the loop's sleep", now));
        }
    }

    private void queue(Event.Queued queued, int now) {
        Optional<Job> refreshed = queued.lane().isTimed() ? waiting(queued.callback(), now) : Optional.empty();
        refreshed.ifPresent(job -> job.replacedAt = now);
        boolean isStillSet = refreshed.isPresent()
                || stack.isEmpty()
                || stack.element().callback().equals(queued.callback());
        if (!isStillSet) {
            references.add(new Reference(now, queued.callback(), true));
        }
        add(queued.lane(), queued.callback(), now);
    }

    private void call(Job job, int now) {
        job.calledAt = now;
        calls.add(job);
        stack.push(job);
        if (!job.isTick() && !job.isMicrotask()) {
            task = Optional.of(job);
        }
    }

    /** The job that waits with this callback, or else one that has not waited at all. */
    private Job find(Lane lane, Callback callback, int now) {
        return waiting(callback, now).orElseGet(() -> add(lane, callback, now));
    }

    private Optional<Job> waiting(Callback callback, int now) {
        return jobs.stream()
                .filter(job -> job.waitsAt(now) && job.callback().equals(callback))
                .findFirst();
    }

    private Job add(Lane lane, Callback callback, int now) {
        Job job = new Job(lane, callback, Optional.ofNullable(stack.peek()), task, now);
        jobs.add(job);
        return job;
    }
}
