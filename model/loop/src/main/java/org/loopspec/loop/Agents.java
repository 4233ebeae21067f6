package org.loopspec.loop;

import io.vavr.collection.TreeMap;
import java.util.function.Consumer;

/**
 * The event loops that run in parallel: the main one, and one for each worker. They move one at a time, and see each
 * other only through what they {@linkplain AgentOperations#send send}.
 *
 * @param current the number of the agent that is moving, or moved last
 * @param moving that agent
 * @param others the rest, by number
 */
public record Agents<A>(int current, A moving, TreeMap<Integer, A> others) {
    /** The number of the page or the main thread, which lasts for the whole run. */
    public static final int MAIN = 0;

    public static <A> Agents<A> only(A main) {
        return new Agents<>(MAIN, main, TreeMap.empty());
    }

    /** These agents. If the one that moved last has ended, the main one takes its place. */
    public static <A> Agents<A> of(TreeMap<Integer, A> all, int last) {
        int current = all.containsKey(last) ? last : MAIN;
        return new Agents<>(current, all.get(current).get(), all.remove(current));
    }

    public TreeMap<Integer, A> all() {
        return others.put(current, moving);
    }

    /** Describes each agent. Which one moved last matters only if it moves next too. */
    public void describe(Sink sink, boolean movesNext, Consumer<A> describeAgent) {
        sink.number(movesNext ? current : -1);
        sink.number(others.size());
        if (others.isEmpty()) {
            describeAgent.accept(moving);
            return;
        }
        all().forEach((id, agent) -> {
            sink.number(id);
            describeAgent.accept(agent);
        });
    }
}
