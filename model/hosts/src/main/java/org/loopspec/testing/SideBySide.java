package org.loopspec.testing;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.loopspec.checker.run.Workers;

/**
 * Runs the jobs of several sources on several threads, and gives their results in order. One thread at a time takes a
 * job from a source. The earliest free source is served first, so few are open at once and memory stays bounded.
 */
public final class SideBySide<T> {
    /** Gives jobs until it has no more. */
    public interface JobSource<T> {
        Optional<Supplier<T>> next();
    }

    private final class Lane {
        @Nullable
        JobSource<T> source;

        final Deque<CompletableFuture<T>> results = new ArrayDeque<>();
        boolean isBusy;

        Lane(JobSource<T> source) {
            this.source = source;
        }
    }

    private final List<Lane> lanes = new ArrayList<>();
    private boolean isAbandoned;

    private SideBySide(List<? extends JobSource<T>> sources) {
        sources.forEach(source -> lanes.add(new Lane(source)));
    }

    /** The consumer is called on the caller's thread. What a source or a job throws is thrown here, in its turn. */
    public static <T> void run(List<? extends JobSource<T>> sources, int threads, Consumer<T> consumer) {
        SideBySide<T> pool = new SideBySide<>(sources);
        for (int i = 0; i < threads; i++) {
            Workers.start(pool::work);
        }
        try {
            for (SideBySide<T>.Lane lane : pool.lanes) {
                for (CompletableFuture<T> next = pool.nextResult(lane); next != null; next = pool.nextResult(lane)) {
                    consumer.accept(next.join());
                }
            }
        } catch (CompletionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        } finally {
            pool.abandon();
        }
    }

    private void work() {
        for (Lane lane = claim(); lane != null; lane = claim()) {
            CompletableFuture<T> result = new CompletableFuture<>();
            Optional<Supplier<T>> job;
            try {
                job = java.util.Objects.requireNonNull(lane.source).next();
            } catch (RuntimeException | Error e) {
                result.completeExceptionally(e);
                release(lane, result, true);
                continue;
            }
            release(lane, job.isPresent() ? result : null, job.isEmpty());
            job.ifPresent(supplier -> result.completeAsync(supplier, Runnable::run));
        }
    }

    private synchronized @Nullable Lane claim() {
        while (!isAbandoned && lanes.stream().anyMatch(lane -> lane.source != null)) {
            for (Lane lane : lanes) {
                if (lane.source != null && !lane.isBusy) {
                    lane.isBusy = true;
                    return lane;
                }
            }
            await();
        }
        return null;
    }

    private synchronized void release(Lane lane, @Nullable CompletableFuture<T> result, boolean isLast) {
        if (result != null) {
            lane.results.add(result);
        }
        lane.isBusy = false;
        lane.source = isLast ? null : lane.source;
        notifyAll();
    }

    private synchronized @Nullable CompletableFuture<T> nextResult(Lane lane) {
        while (lane.results.isEmpty() && lane.source != null) {
            await();
        }
        return lane.results.poll();
    }

    private synchronized void abandon() {
        isAbandoned = true;
        notifyAll();
    }

    @SuppressWarnings("WaitNotInLoop") // Each caller loops.
    private void await() {
        try {
            wait();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException("interrupted while waiting for a test", e);
        }
    }
}
