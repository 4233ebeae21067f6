package org.loopspec.loop.node;

import java.util.function.Consumer;
import org.loopspec.loop.Callback;
import org.loopspec.loop.Label;
import org.loopspec.loop.Place;

/** The simplest program: a main script that is written in Java, whose callbacks do nothing. It exits with status 0. */
public record SimpleProgram(Consumer<NodeOperations> main) implements NodeProgram {
    private enum Own implements Callback {
        MAIN,
        BEFORE_EXIT,
        EXIT;

        @Override
        public Label label() {
            return new Label(name(), "", Place.HOST);
        }
    }

    @Override
    public Callback entry() {
        return Own.MAIN;
    }

    @Override
    public Completion run(Callback callback, NodeOperations loop) {
        if (callback == Own.MAIN) {
            main.accept(loop);
        }
        return Completion.RETURNED;
    }

    @Override
    public Callback beforeExit() {
        return Own.BEFORE_EXIT;
    }

    @Override
    public Callback exit() {
        return Own.EXIT;
    }

    @Override
    public int exitStatus(NodeOperations loop) {
        return 0;
    }
}
