package org.loopspec.node.process;

import static java.util.Objects.requireNonNull;

import io.vavr.collection.SortedSet;
import io.vavr.collection.TreeSet;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Descriptor;
import org.loopspec.js.Exotic;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Key;
import org.loopspec.js.Obj;
import org.loopspec.js.Ordinary;
import org.loopspec.js.Property;
import org.loopspec.js.Site;
import org.loopspec.js.Str;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.runtime.engine.Circumstances;
import org.loopspec.runtime.engine.Embedding;
import org.loopspec.runtime.errors.NodeErrors;

/**
 * The slots of {@code process.env}. The variables that were passed are read from the program's circumstances, and the
 * object's own properties hold only what the program has set, as strings.
 *
 * @param deleted the caller's variables that the program has deleted
 */
public record ProcessEnv(SortedSet<String> deleted) implements Exotic {
    public static final Intrinsic OBJECT = Intrinsic.of("process.env", d -> d.slots(new ProcessEnv(TreeSet.empty())));

    /** The value of a variable, as the host's own code reads it. */
    public static Optional<String> find(Vm vm, String name) {
        Obj env = vm.intrinsic(OBJECT);
        Property property = requireNonNull(vm.slots(env, ProcessEnv.class)).lookUp(vm, env, Str.of(name));
        return property == null ? Optional.empty() : Optional.of(vm.toText(property.value()));
    }

    private static Circumstances circumstances(Vm vm) {
        return Embedding.of(vm).setup().circumstances();
    }

    private @Nullable Property lookUp(Vm vm, Obj self, Key key) {
        Property own = Ordinary.getOwnProperty(vm, self, key);
        if (own != null || !(key instanceof Str name) || deleted.contains(name.text())) {
            return own;
        }
        String passed = circumstances(vm).variables().get(name.text());
        return passed == null ? null : Property.data(Str.of(passed), Property.PLAIN);
    }

    @Override
    public @Nullable Property getOwnProperty(Vm vm, Obj self, Key key) {
        Property property = lookUp(vm, self, key);
        if (property == null
                && key instanceof Str name
                && !deleted.contains(name.text())
                && circumstances(vm).withholds(name.text())
                && isProjectsOwn(vm)) {
            Embedding.of(vm).sampled(Circumstances.WITHHELD + name.text());
        }
        return property;
    }

    /** Packages and Node itself probe many variables, such as {@code DEBUG} and {@code TERM}, that change no schedule. */
    private static boolean isProjectsOwn(Vm vm) {
        Embedding host = Embedding.of(vm);
        Site reader = vm.location();
        if (reader == null || reader.file().startsWith(Embedding.HOST_FILE)) {
            return false;
        }
        String home = host.setup().files().home().toString();
        String file = reader.file().startsWith(home) ? reader.file().substring(home.length()) : reader.file();
        return !file.replace('\\', '/').contains("/node_modules/");
    }

    @Override
    public boolean set(Vm vm, Obj self, Key key, Value value, Value receiver) {
        if (!self.equals(receiver)) {
            return Ordinary.set(vm, self, key, value, receiver);
        }
        return assign(vm, self, key, value);
    }

    @Override
    public boolean defineOwnProperty(Vm vm, Obj self, Key key, Descriptor descriptor) {
        Value value = descriptor.value();
        if (value != null && descriptor.equals(plain(value))) {
            return assign(vm, self, key, value);
        }
        if (!vm.engine().since(20)) {
            throw vm.notModelled("Object.defineProperty on Node 10's process.env");
        }
        throw NodeErrors.typeError(
                vm,
                "ERR_INVALID_OBJECT_DEFINE_PROPERTY",
                descriptor.getter() != null || descriptor.setter() != null
                        ? "'process.env' does not accept an accessor(getter/setter) descriptor"
                        : "'process.env' only accepts a configurable, writable, and enumerable data descriptor");
    }

    /** The C library ends a name or a value at a NUL, and takes no name that is empty or has an equals sign. */
    private static boolean assign(Vm vm, Obj self, Key key, Value value) {
        String name = untilNul(vm.toText(key));
        Str text = Str.of(untilNul(vm.toText(value)));
        return name.isEmpty() || name.contains("=") || Ordinary.defineOwnProperty(vm, self, Str.of(name), plain(text));
    }

    private static String untilNul(String text) {
        return text.split("\0", -1)[0];
    }

    private static Descriptor plain(Value value) {
        return new Descriptor(value, null, null, true, true, true);
    }

    @Override
    public boolean delete(Vm vm, Obj self, Key key) {
        if (key instanceof Str name
                && (circumstances(vm).variables().containsKey(name.text())
                        || circumstances(vm).withholds(name.text()))) {
            vm.setSlots(self, new ProcessEnv(deleted.add(name.text())));
        }
        return Ordinary.delete(vm, self, key);
    }

    @Override
    public List<Key> ownKeys(Vm vm, Obj self) {
        if (circumstances(vm).withholdsAny() && isProjectsOwn(vm)) {
            Embedding.of(vm).assumed("that a copy of process.env needs only the variables that --env passes");
        }
        Set<Key> keys = new LinkedHashSet<>();
        for (String name : circumstances(vm).variables().keySet()) {
            if (!deleted.contains(name)) {
                keys.add(Str.of(name));
            }
        }
        keys.addAll(Ordinary.ownKeys(vm, self));
        return new ArrayList<>(keys);
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.integer(deleted.size());
        deleted.forEach(tracer::text);
    }
}
