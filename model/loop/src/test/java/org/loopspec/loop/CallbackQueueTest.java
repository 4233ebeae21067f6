package org.loopspec.loop;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.loopspec.loop.Named.A;
import static org.loopspec.loop.Named.B;

import io.vavr.collection.List;
import io.vavr.control.Option;
import java.util.LinkedHashMap;
import java.util.Random;
import org.junit.jupiter.api.Test;

class CallbackQueueTest {
    @Test
    void behavesLikeALinkedMapWhileItGrowsLargeAndEmpties() {
        Random random = new Random(1);
        java.util.Map<Callback, Integer> model = new LinkedHashMap<>();
        CallbackQueue<Integer> lineup = CallbackQueue.empty();
        for (int step = 0; step < 600; step++) {
            Callback callback = new Named("c" + random.nextInt(50));
            if (step % 300 >= 200 || random.nextInt(8) == 0) {
                callback = model.isEmpty() || random.nextBoolean()
                        ? callback
                        : lineup.head().callback();
                model.remove(callback);
                lineup = lineup.remove(callback);
            } else if (model.containsKey(callback) && random.nextBoolean()) {
                model.put(callback, step);
                lineup = lineup.update(callback, step);
            } else {
                model.remove(callback);
                model.put(callback, step);
                lineup = lineup.append(callback, step);
            }
            assertEquals(List.ofAll(model.keySet()), lineup.callbacks());
            assertEquals(model.isEmpty(), lineup.isEmpty());
            assertEquals(model.containsKey(callback), lineup.contains(callback));
            assertEquals(Option.of(model.get(callback)), lineup.get(callback));
        }
    }

    @Test
    void aMarkPartsTheMembersThatCameBeforeItFromTheRest() {
        CallbackQueue<Integer> first = CallbackQueue.<Integer>empty().append(A, 0);
        CallbackQueue<Integer> both = first.append(B, 0);
        assertEquals(
                List.of(true, false, false),
                List.of(both, both.remove(A), both.append(A, 0)).map(lineup -> lineup.hasBefore(first.mark())));
        assertEquals(
                List.of(0L, 1L, -1L),
                List.of(both, both.remove(A), first.remove(A)).map(CallbackQueue::oldest));
    }

    @Test
    void theDescriptionHasTheMembersTheirDataAndTheirSidesOfTheMark() {
        CallbackQueue<Integer> lineup =
                CallbackQueue.<Integer>empty().append(A, 7).append(B, 8);
        assertEquals("2 a() 1 7 b() 0 8 ", Description.of(sink -> lineup.describe(sink, 1, sink::number)));
    }
}
