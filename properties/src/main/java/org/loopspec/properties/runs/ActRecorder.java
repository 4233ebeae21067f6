package org.loopspec.properties.runs;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.loopspec.Trace;
import org.loopspec.loop.Agents;
import org.loopspec.loop.Event;
import org.loopspec.loop.Lane;
import org.loopspec.properties.monitors.Ledger;

/** Shows each event of a trace to the ledger of the agent that it is about. */
final class ActRecorder {
    private record Account(Ledger ledger, List<History.Timed> acts) {}

    private final Map<Integer, Account> accounts = new TreeMap<>();
    private int moving = Agents.MAIN;

    private ActRecorder() {}

    static List<List<History.Timed>> of(Trace trace) {
        ActRecorder recorder = new ActRecorder();
        for (int step = 0; step < trace.steps().size(); step++) {
            for (Event event : trace.steps().get(step).events()) {
                recorder.hear(event, step);
            }
        }
        return recorder.accounts.values().stream().map(Account::acts).toList();
    }

    private void hear(Event event, int step) {
        if (event instanceof Event.Called called) {
            moving = agentOf(called.lane());
        }
        int agent = event instanceof Event.Queued queued
                ? agentOf(queued.lane())
                : event instanceof Event.Cancelled cancelled
                        ? agentOf(cancelled.lane())
                        : event instanceof Event.Ended || event instanceof Event.Noted ? Agents.MAIN : moving;
        Account account = accounts.computeIfAbsent(agent, id -> new Account(new Ledger(), new ArrayList<>()));
        account.ledger.hear(event, agent);
        while (account.acts.size() < account.ledger.acts().size()) {
            account.acts.add(new History.Timed(account.ledger.acts().get(account.acts.size()), step));
        }
    }

    private static int agentOf(Lane lane) {
        return lane instanceof Lane.InAgent other ? other.agent() : Agents.MAIN;
    }
}
