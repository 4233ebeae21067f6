package org.loopspec.properties.general;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.loopspec.loop.Agents;
import org.loopspec.loop.Callback;
import org.loopspec.loop.Choice;
import org.loopspec.loop.Environment;
import org.loopspec.loop.Event;
import org.loopspec.loop.EventLoop;
import org.loopspec.loop.LoopState;
import org.loopspec.loop.Successor;
import org.loopspec.loop.browser.BrowserLoop;
import org.loopspec.loop.node.NodeLoop;
import org.loopspec.properties.general.Move.Position;
import org.loopspec.properties.monitors.Ledger;
import org.loopspec.properties.programs.Construct;

/**
 * A program whose callbacks may do any of a host's operations, any number of times. Each operation is a move of its
 * own, so that only the states are counted, and not the sequences that lead to them. One thread uses each.
 *
 * @param <O> the host's operations
 */
abstract sealed class GeneralProgram<O> permits GeneralNode, GeneralPage {
    final Scope scope;

    private List<Move> moves = new ArrayList<>();
    private @Nullable Function<O, Boolean> body;
    private @Nullable LoopState paused;

    GeneralProgram(Scope scope) {
        this.scope = scope;
    }

    static GeneralProgram<?> of(EventLoop<?, ?> loop, Scope scope) {
        return loop instanceof NodeLoop node
                ? new GeneralNode(node, scope)
                : new GeneralPage((BrowserLoop) loop, scope);
    }

    /** The first state of a script and, if the host has them, that of a module. */
    abstract List<LoopState> starts();

    /** The account of a first state, in which the main script may be waiting. */
    final Ledger ledgerOf(LoopState start) {
        Ledger ledger = new Ledger();
        start.lanes()
                .forEach(lane -> lane.callbacks()
                        .forEach(callback -> ledger.hear(new Event.Queued(lane.lane(), callback), Agents.MAIN)));
        return ledger;
    }

    abstract LoopState advance(LoopState state, Environment environment, long mostSteps);

    /** The loop as it is in the middle of a callback. */
    abstract LoopState stateOf(O operations);

    /** Offers each thing that the running callback may do next. */
    abstract void offerMoves(Position at);

    /** A position that has the same futures as this one, and stands for all that have. */
    Position canonical(Position position) {
        return position;
    }

    final List<Move> movesFrom(Position at) {
        moves = new ArrayList<>();
        if (at.loop().ending().isDefined()) {
            return moves;
        }
        if (isRunning(at.loop())) {
            offerMoves(at);
        } else {
            finish(at, null, operations -> {});
        }
        return moves;
    }

    /** Whether the next step runs one of this program's callbacks. */
    static boolean isRunning(LoopState loop) {
        return loop.stack().nonEmpty() && loop.stack().head() instanceof Anything;
    }

    /** The running callback queues a new one, if that is in scope, and goes on. */
    final void queue(Position at, Construct construct, int delay, String kind, BiConsumer<O, Callback> operation) {
        if (!scope.queues().contains(construct)) {
            return;
        }
        Callback made = new Anything(kind);
        for (Position to : during(at, operations -> operation.accept(operations, made))) {
            moves.add(new Move(construct, delay, made, to.ledger().acts(), canonical(to)));
        }
    }

    /** It does something else, and goes on. */
    final void change(Position at, @Nullable Construct construct, Consumer<O> operation) {
        during(at, operation)
                .forEach(
                        to -> moves.add(new Move(construct, 0, null, to.ledger().acts(), canonical(to))));
    }

    /** It does one last thing and leaves the stack, and the loop goes on for as long as it has no choice. */
    final List<Position> finish(Position at, @Nullable Construct construct, Consumer<O> last) {
        List<Position> all = take(at, Long.MAX_VALUE, operations -> {
            last.accept(operations);
            return false;
        });
        all.forEach(to -> moves.add(new Move(construct, 0, null, to.ledger().acts(), canonical(to))));
        return all;
    }

    /** The positions in the middle of the running callback, once it has done this. */
    final List<Position> during(Position at, Consumer<O> operation) {
        return take(at, 1, operations -> {
            operation.accept(operations);
            return true;
        });
    }

    /** Is called for the running callback. */
    final void perform(O operations) {
        if (body != null && body.apply(operations)) {
            paused = stateOf(operations);
        }
    }

    private List<Position> take(Position at, long mostSteps, Function<O, Boolean> pauses) {
        body = pauses;
        List<Position> found = new ArrayList<>();
        for (Successor<Position> next : Successor.all(chooser -> attempt(at, mostSteps, chooser))) {
            found.add(next.state());
        }
        return found;
    }

    private Position attempt(Position at, long mostSteps, Environment chooser) {
        Ledger ledger = new Ledger(at.ledger());
        paused = null;
        LoopState after = advance(
                at.loop(),
                new Environment() {
                    @Override
                    public int choose(Choice choice) {
                        return paused == null ? chooser.choose(choice) : 0;
                    }

                    @Override
                    public void emit(Event event) {
                        if (paused == null) {
                            ledger.hear(event, Agents.MAIN);
                        }
                    }
                },
                mostSteps);
        return new Position(paused == null ? after : paused, ledger);
    }
}
