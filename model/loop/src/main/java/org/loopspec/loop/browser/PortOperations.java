package org.loopspec.loop.browser;

import org.loopspec.loop.Callback;
import org.loopspec.loop.Event;
import org.loopspec.loop.LoopChoice;

/** What message ports do to the loops. */
public final class PortOperations {
    private final BrowserDraft s;

    PortOperations(BrowserDraft draft) {
        this.s = draft;
    }

    /** Adds a message to a port's queue, unless its agent has ended. */
    public void post(Port port, Callback message) {
        for (AgentDraft owner : s.drafts.get(port.agent())) {
            s.ports = s.ports.post(port, s.waiting(s.queued(owner, TaskSource.PORT, message), s.ready()));
        }
    }

    /** Tells the loop that a port has been started or transferred. Its messages go with it. */
    public void update(Port port) {
        s.ports = s.ports.update(
                port, message -> port.shipped() ? message.due(s.ready()) : s.waiting(message.callback(), s.ready()));
    }

    /** The standard keeps the messages that wait at a closed port. */
    public void closePort(Port port) {

        if (s.has(Deviation.CLOSE_MAY_DROP_MESSAGES)
                && s.ports.messages(port.id()).nonEmpty()
                && s.environment.decide(new LoopChoice.CloseDrops()) == 1) {
            dropMessages(port);
        }
    }

    public void dropMessages(Port port) {
        for (QueuedTask message : s.ports.messages(port.id())) {
            s.environment.emit(new Event.Cancelled(TaskSource.PORT.in(port.agent()), message.callback()));
        }
        s.ports = s.ports.drop(port.id());
    }
}
