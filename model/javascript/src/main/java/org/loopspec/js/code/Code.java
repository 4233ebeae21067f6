package org.loopspec.js.code;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Engine;
import org.loopspec.js.InlineCache;
import org.loopspec.js.ObjectTemplate;
import org.loopspec.js.Site;

/** A compiled function, script or module. Threads may share it. */
public final class Code {
    public final SourceText source;
    public final Signature signature;

    /** Tells the functions of one source apart. */
    public final int ordinal;

    /** Stands for this code in fingerprints. */
    public final long identity;

    /** Whether a call just runs the body to its end. */
    public final boolean runsAtOnce;

    /** Where {@code new} last found the {@code prototype} of a function of this code. */
    public final InlineCache prototypeCache = new InlineCache();

    private final Supplier<Body> maker;
    private volatile @Nullable Body body;
    private volatile @Nullable ObjectTemplate template;

    /** The body is asked for when the function is first called. */
    public Code(SourceText source, int ordinal, Signature signature, Supplier<Body> maker) {
        this.source = source;
        this.signature = signature;
        this.ordinal = ordinal;
        this.identity = source.digest() + ordinal;
        this.maker = maker;
        this.runsAtOnce = !signature.async() && !signature.generator() && !signature.isClass();
    }

    public Body body() {
        Body known = body;
        return known != null ? known : makeBody();
    }

    private synchronized Body makeBody() {
        Body known = body;
        if (known == null) {
            known = maker.get();
            body = known;
        }
        return known;
    }

    /** The properties that functions of this code start with. */
    public ObjectTemplate template(Engine engine) {
        ObjectTemplate known = template;
        if (known == null) {
            known = template(engine, signature.name());
            template = known;
        }
        return known;
    }

    /** The same for a function whose name was computed. */
    public ObjectTemplate template(Engine engine, String name) {
        ObjectTemplate properties = ObjectTemplate.ofFunction(name, signature.length());
        return signature.isPlain() && !signature.strict() && !engine.since(25)
                ? properties.withLegacyProperties()
                : properties;
    }

    /** The place at an offset in this function's source. */
    public Site site(int position) {
        return source.site(signature.name(), position);
    }
}
