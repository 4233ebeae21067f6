package org.loopspec.loop.node;

import java.util.function.UnaryOperator;
import org.loopspec.loop.RuleSet;
import org.loopspec.properties.faults.Fault;
import org.loopspec.properties.runs.Model;

/** Breaks Node's rules. Only a test in their own package can, since their draft is private to it. */
final class BrokenNode {
    private BrokenNode() {}

    /** Node 24 with other rules. */
    static Model node(UnaryOperator<RuleSet<NodeDraft>> change) {
        return Fault.node(24, new NodeLoop(NodeLoop.of(24).variations(), change.apply(NodeLoop.RULES)));
    }
}
