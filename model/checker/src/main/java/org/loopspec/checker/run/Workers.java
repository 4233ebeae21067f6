package org.loopspec.checker.run;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import org.loopspec.Options;
import org.loopspec.explorer.Shortage;
import org.loopspec.explorer.Supervisor;
import org.loopspec.js.stop.LimitExceeded;
import org.loopspec.js.stop.Limits;

/** The threads that programs run on, which need a deep stack, and the watch that is kept over a search. */
public final class Workers implements Supervisor, Runnable {
    /** Fewer jobs than this are not worth sharing. */
    private static final int FEW = 8;

    /** A search stops when a collection leaves the heap this full. */
    private static final double FULL = 0.85;

    /** A collection is forced at this. The gap keeps a heap just under the limit from being collected all the time. */
    private static final double SUSPECT = 0.9;

    private static final ExecutorService POOL = Executors.newCachedThreadPool(Worker::new);

    private static final class Worker extends Thread {
        Worker(Runnable body) {
            super(null, body, "loopspec", Limits.STACK_BYTES);
            setDaemon(true);
        }
    }

    private final Options.Budgets budgets;
    private final long started = System.nanoTime();
    private volatile int lastStates;

    public Workers(Options.Budgets budgets) {
        this.budgets = budgets;
    }

    /** Does something on a thread with a deep stack, and throws what it throws. */
    public static <T> T call(Supplier<T> body) {
        return Thread.currentThread() instanceof Worker ? body.get() : await(POOL.submit(body::get));
    }

    /** Starts something on a thread with a deep stack. */
    public static void start(Runnable body) {
        POOL.execute(body);
    }

    private static <T> T await(Future<T> result) {
        try {
            return result.get();
        } catch (ExecutionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException("interrupted while waiting for a search", e);
        }
    }

    @Override
    public void forEach(int count, IntConsumer job) {
        if (count < FEW) {
            Supervisor.super.forEach(count, job);
            return;
        }
        AtomicInteger next = new AtomicInteger();
        Runnable share = () -> {
            for (int i = next.getAndIncrement(); i < count; i = next.getAndIncrement()) {
                job.accept(i);
            }
        };
        List<Future<?>> others = new ArrayList<>();
        for (int thread = 1; thread < Math.min(budgets.threads(), count / 2); thread++) {
            others.add(POOL.submit(share));
        }
        share.run();
        for (Future<?> other : others) {
            await(other);
        }
    }

    @Override
    public Optional<Shortage> review(int states) {
        lastStates = states;
        if (isOutOfTime()
                || (budgets.watcher().isPresent() && !budgets.watcher().get().test(states))) {
            return Optional.of(Shortage.INTERRUPT);
        }
        if (isOver(SUSPECT)) {
            System.gc();
            return isOver(FULL) ? Optional.of(Shortage.MEMORY) : Optional.empty();
        }
        return Optional.empty();
    }

    private boolean isOutOfTime() {
        return budgets.timeout().isPresent()
                && Duration.ofNanos(System.nanoTime() - started)
                                .compareTo(budgets.timeout().get())
                        > 0;
    }

    /** A timeout stops a search as an interrupt does. This tells the two apart, for the answer. */
    public Shortage explain(Shortage shortage) {
        return shortage == Shortage.INTERRUPT && isOutOfTime() ? Shortage.TIMEOUT : shortage;
    }

    /** Reviews a run in the middle of a long step. */
    @Override
    public void run() {
        Optional<Shortage> reason = review(lastStates);
        if (reason.isPresent()) {
            throw new LimitExceeded(
                    reason.get() == Shortage.MEMORY ? LimitExceeded.Limit.HEAP_SIZE : LimitExceeded.Limit.PATIENCE);
        }
    }

    private static boolean isOver(double share) {
        Runtime runtime = Runtime.getRuntime();
        return (double) (runtime.totalMemory() - runtime.freeMemory()) > share * (double) runtime.maxMemory();
    }
}
