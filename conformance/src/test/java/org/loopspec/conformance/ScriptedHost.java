package org.loopspec.conformance;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.loopspec.Host;
import org.loopspec.Loopspec;
import org.loopspec.conformance.real.Noise;
import org.loopspec.conformance.real.Patience;
import org.loopspec.conformance.real.RealHost;
import org.loopspec.conformance.real.Sighting;

/** Stands for a real Node, and prints the given outputs in turn. */
final class ScriptedHost implements RealHost {
    final List<Noise> noises = new ArrayList<>();
    final List<Patience> waits = new ArrayList<>();
    private final List<Sighting> outputs;

    ScriptedHost(Sighting... outputs) {
        this.outputs = List.of(outputs);
    }

    @Override
    public String id() {
        return "node24";
    }

    @Override
    public String title() {
        return "a scripted Node";
    }

    @Override
    public Optional<Host> model() {
        return Optional.of(Host.NODE24);
    }

    @Override
    public Sighting run(Loopspec program, Noise noise, Patience patience) {
        noises.add(noise);
        waits.add(patience);
        return outputs.get((noises.size() - 1) % outputs.size());
    }

    @Override
    public void close() {}
}
