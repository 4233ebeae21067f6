package org.loopspec.checker.search;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.loopspec.Output;
import org.loopspec.checker.replay.Witness;
import org.loopspec.checker.run.Chunk;
import org.loopspec.checker.space.Monitor;
import org.loopspec.checker.space.ProgramSpace;
import org.loopspec.checker.untimed.UntimedProof;
import org.loopspec.loop.Ending;
import org.loopspec.loop.Event;

/** Finds the runs whose output is none of a few known ones. If there is no such run, those are all the outputs. */
final class KnownOutputs implements Monitor {
    /** Each further output takes another search, so a program with more is better listed. */
    private static final int MOST = 12;

    /** How much of each stream has been printed, and a bit for each output that begins so. */
    private record Matched(int stdout, int stderr, boolean hangs, int candidates) {}

    /** The outputs that were not known, with a run of each, and the states of the search that found no more. */
    record Proof(Map<Output, Witness> further, int states) {}

    private final List<Output> outputs;
    private final List<Matched> states = new ArrayList<>();
    private final Map<Matched, Integer> numbers = new HashMap<>();

    private KnownOutputs(List<Output> outputs) {
        this.outputs = List.copyOf(outputs);
        number(new Matched(0, 0, false, (1 << outputs.size()) - 1));
    }

    /** Tries to find all the outputs that a program has besides these, by searches with no clock. */
    static Optional<Proof> complete(ProgramSpace space, Set<Output> known, int most, long work) {
        List<Output> outputs = new ArrayList<>(known);
        Map<Output, Witness> further = new LinkedHashMap<>();
        for (long left = work; left > 0 && outputs.size() <= Math.min(most, MOST); ) {
            UntimedProof proof = new UntimedProof(space.watchedBy(new KnownOutputs(outputs)));
            proof.advanceBy(left);
            left -= proof.work();
            if (proof.isProof()) {
                return Optional.of(new Proof(further, proof.states()));
            }
            Optional<Witness> run =
                    proof.witness().filter(witness -> witness.output().ending().hasStatus());
            if (run.isEmpty() || outputs.contains(run.get().output())) {
                break;
            }
            outputs.add(run.get().output());
            further.put(run.get().output(), run.get());
        }
        return Optional.empty();
    }

    private int number(Matched matched) {
        if (numbers.putIfAbsent(matched, states.size()) == null) {
            states.add(matched);
        }
        return numbers.getOrDefault(matched, FOUND);
    }

    @Override
    public int next(int state, Chunk chunk) {
        Matched at = states.get(state);
        boolean isStdout = chunk.stream() == Event.Output.STDOUT;
        int candidates = at.candidates;
        for (int i = 0; i < outputs.size(); i++) {
            String whole = isStdout ? outputs.get(i).stdout() : outputs.get(i).stderr();
            candidates &= whole.startsWith(chunk.text(), isStdout ? at.stdout : at.stderr) ? -1 : ~(1 << i);
        }
        int length = chunk.text().length();
        return candidates == 0
                ? FOUND
                : number(new Matched(
                        at.stdout + (isStdout ? length : 0),
                        at.stderr + (isStdout ? 0 : length),
                        at.hangs || chunk.equals(Chunk.HANG),
                        candidates));
    }

    @Override
    public int end(int state, Ending ending) {
        Matched at = states.get(state);
        for (int i = 0; i < outputs.size(); i++) {
            Output output = outputs.get(i);
            if ((at.candidates & 1 << i) != 0
                    && output.stdout().length() == at.stdout
                    && output.stderr().length() == at.stderr
                    && output.hangs() == at.hangs
                    && output.ending().equals(ending)) {
                return state;
            }
        }
        return FOUND;
    }

    @Override
    public boolean findsEndless() {
        return true;
    }
}
