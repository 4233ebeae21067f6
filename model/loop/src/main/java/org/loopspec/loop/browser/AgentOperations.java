package org.loopspec.loop.browser;

import org.loopspec.loop.Callback;
import org.loopspec.loop.Choice;
import org.loopspec.loop.Event;

/** What workers and message ports do to the loops. */
public final class AgentOperations {
    private AgentOperations() {}

    /** Makes an agent. Its first task comes at any time, and usually after so many microseconds. */
    public static void spawn(BrowserStep s, int id, Callback first, int usualMicros) {
        AgentDraft agent = new AgentDraft(id, Agent.NEW);
        s.drafts = s.drafts.put(id, agent);
        s.time.share();
        s.enqueue(agent, Source.NETWORKING, s.waiting(first, s.trip(usualMicros)));
    }

    /** Lets the moving agent finish its task and that task's microtasks, and no more. */
    public static void close(BrowserStep s) {
        s.agent.closing = true;
    }

    /** Ends an agent wherever it is. What it has yet to send is lost, as if its script had been aborted earlier. */
    public static void terminate(BrowserStep s, int id) {
        s.drafts = s.drafts.remove(id);
        s.ports.in(id).forEach(inbox -> dropMessages(s, inbox.port()));
    }

    /** Adds a message to a port's queue, unless its agent has ended. */
    public static void post(BrowserStep s, Port port, Callback message) {
        for (AgentDraft owner : s.drafts.get(port.agent())) {
            s.ports = s.ports.post(port, s.waiting(s.queued(owner, Source.PORT, message), s.ready()));
        }
    }

    /** Tells the loop that a port has been started or transferred. Its messages go with it. */
    public static void update(BrowserStep s, Port port) {
        s.ports = s.ports.update(
                port, message -> port.shipped() ? message.due(s.ready()) : s.waiting(message.callback(), s.ready()));
    }

    /** The standard keeps the messages that wait at a closed port. */
    public static void closePort(BrowserStep s, Port port) {
        Choice choice = Choice.of(
                "close", 2, 1, option -> "closing a port " + (option == 1 ? "drops" : "keeps") + " its messages");
        if (s.has(Deviation.CLOSE_MAY_DROP_MESSAGES)
                && s.ports.messages(port.id()).nonEmpty()
                && s.environment.decide(choice) == 1) {
            dropMessages(s, port);
        }
    }

    public static void dropMessages(BrowserStep s, Port port) {
        for (Waiting message : s.ports.messages(port.id())) {
            s.environment.emit(new Event.Cancelled(Source.PORT.in(port.agent()), message.callback()));
        }
        s.ports = s.ports.drop(port.id());
    }
}
