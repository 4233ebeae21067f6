package org.loopspec.loop;

/** What a callback can do to the loop on every host. {@link Agents} are the loops that run in parallel. */
public interface AgentOperations {
    /** The number of the agent that the callback runs in. */
    int agent();

    /** The clock, for the running step only. */
    Time time();

    void queueMicrotask(Callback callback);

    /** Whether what this agent prints or posts can take effect at once, as no other agent could get in first. */
    boolean isAlone();

    /**
     * Puts an effect that other agents can see into this agent's outbox. The program is asked to release it at some
     * point between the steps of the others, and this agent does not go on until then.
     */
    void send(Callback effect);

    /** Makes an agent. Its first callback comes at any time, and is expected after so many microseconds. */
    void spawn(int id, Callback first, int expectedMicros);

    /** Ends an agent wherever it is. What it has yet to send is lost, as if its script had been stopped earlier. */
    void terminate(int id);
}
