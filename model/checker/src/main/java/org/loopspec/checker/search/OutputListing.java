package org.loopspec.checker.search;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.loopspec.Output;
import org.loopspec.checker.replay.Witness;
import org.loopspec.checker.run.Chunk;
import org.loopspec.checker.space.PathEnd;
import org.loopspec.checker.space.ProgramSpace;
import org.loopspec.checker.space.SearchNode;
import org.loopspec.checker.space.WitnessRun;
import org.loopspec.checker.untimed.UntimedProof;
import org.loopspec.explorer.Cycle;
import org.loopspec.explorer.Search;
import org.loopspec.explorer.Shortage;
import org.loopspec.explorer.Word;
import org.loopspec.explorer.Words;
import org.loopspec.loop.Ending;

/** One search for every output, at one bound on lag. */
final class OutputListing {
    /** Outputs are counted when the search has this many states, and whenever it has grown fourfold. */
    private static final int FIRST_COUNT = 2048;

    /** Several words are one output if they differ only in how the two streams interleave. */
    private static final int WORDS_PER_OUTCOME = 16;

    /** The chunks that may be listed for each outcome allowed. It ends a list of ever longer outputs. */
    private static final int CHUNKS_PER_OUTCOME = 100;

    /** So many outcomes are listed however long they are. */
    private static final int ALWAYS_LISTED = 32;

    /** The work after which a proof is tried, and the work that it gets. */
    private static final long FIRST_LOOK = 3_000_000;

    private static final long PROOF_WORK = 100_000_000;

    private final ProgramSpace space;
    private final Search<SearchNode, Chunk, PathEnd> search;
    private final Map<Output, Word<Chunk, PathEnd>> outputs = new LinkedHashMap<>();
    private final Words<Chunk, PathEnd> words;

    private Optional<KnownOutputs.Proof> proof = Optional.empty();

    OutputListing(ProgramSpace space, int most) {
        this(space, most, /* triesProof= */ false);
    }

    /** With {@code triesProof}, a search that is not soon complete asks whether the few outputs so far are all. */
    OutputListing(ProgramSpace space, int most, boolean triesProof) {
        this.space = space;
        this.search = Search.ofAll(space, space.budget(), space.subject().supervisor());
        Words<Chunk, PathEnd> latest;
        boolean over;
        long states = triesProof ? 0 : FIRST_COUNT;
        do {
            boolean isFirstLook = states == 0;
            over = isFirstLook
                    ? search.advanceBy(1) || search.advanceBy(FIRST_LOOK)
                    : search.advanceTo((int) Math.min(states, Integer.MAX_VALUE));
            states = Math.max(FIRST_COUNT, 4 * states);
            latest = new Words<>(search.graph());
            if (!collect(latest, most)) {
                search.stop(Shortage.OUTCOMES);
                over = true;
            } else if (isFirstLook
                    && search.shortage().isEmpty()
                    && (!over || !space.sampled().isEmpty())) {
                long work = over ? UntimedProof.allowanceAfter(search.work()) : PROOF_WORK;
                proof = KnownOutputs.complete(
                        space,
                        outputs.keySet(),
                        most,
                        Math.min(work, space.budget().work()));
                proof.ifPresent(unused -> space.clearSampled());
                over |= proof.isPresent();
            }
        } while (!over);
        this.words = latest;
    }

    /** Lists the outputs found so far, and tells whether they were few enough. */
    private boolean collect(Words<Chunk, PathEnd> source, long most) {
        outputs.clear();
        long chunks = 0;
        long count = 0;
        for (Optional<Word<Chunk, PathEnd>> next = source.next(); next.isPresent(); next = source.next()) {
            Output output = outputOf(next.get());
            chunks += next.get().output().size();
            if (++count > most * WORDS_PER_OUTCOME
                    || (outputs.size() == most && !outputs.containsKey(output))
                    || (count > ALWAYS_LISTED && chunks > most * CHUNKS_PER_OUTCOME)) {
                return false;
            }
            outputs.putIfAbsent(output, next.get());
        }
        return true;
    }

    private Output outputOf(Word<Chunk, PathEnd> word) {
        if (word instanceof Word.Endless<Chunk, PathEnd> endless) {
            Cycle cycle = endless.cycle();
            return Chunk.endless(word.output(), search.graph().output(cycle.edges()), cycle.starving());
        }
        return Chunk.output(
                word.output(),
                ((Word.Finite<Chunk, PathEnd>) word).ending().ending().orElse(Ending.ENDLESS));
    }

    Set<Output> outputs() {
        if (proof.isEmpty()) {
            return outputs.keySet();
        }
        Set<Output> all = new LinkedHashSet<>(outputs.keySet());
        all.addAll(proof.get().further().keySet());
        return all;
    }

    Witness witness(Output output) {
        Word<Chunk, PathEnd> word = outputs.get(output);
        if (word == null) {
            return requireNonNull(proof.orElseThrow().further().get(output));
        }
        Optional<Ending> endless = word instanceof Word.Endless ? Optional.of(output.ending()) : Optional.empty();
        return WitnessRun.of(space, search.graph(), words.pathOf(word), endless);
    }

    Optional<Shortage> shortage() {
        return search.shortage();
    }

    int states() {
        return proof.map(KnownOutputs.Proof::states).orElse(search.graph().size());
    }

    long work() {
        return search.work();
    }
}
