package org.loopspec.js.builtins.regexp;

import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Vm;
import org.loopspec.js.stop.Stop;
import org.mozilla.javascript.Context;
import org.mozilla.javascript.ContextFactory;
import org.mozilla.javascript.EcmaError;
import org.mozilla.javascript.EvaluatorException;
import org.mozilla.javascript.regexp.NativeRegExp;
import org.mozilla.javascript.regexp.RegExpImpl;

/**
 * A pattern compiled by Rhino's engine. Its public entry points need a whole Rhino realm and do not say where groups
 * matched, so this reaches the matcher below them by reflection; the version is pinned.
 */
final class Rhino {
    private static final Method MATCH;
    private static final Constructor<?> NEW_STATE;
    private static final Field END;
    private static final Field SKIPPED;
    private static final Field CAPTURES;
    private static final Field GROUP_COUNT;
    private static final Field GROUP_NAMES;

    static {
        try {
            Class<?> state = Class.forName("org.mozilla.javascript.regexp.REGlobalData");
            Class<?> compiled = Class.forName("org.mozilla.javascript.regexp.RECompiled");
            MATCH = NativeRegExp.class.getDeclaredMethod(
                    "matchRegExp", Context.class, state, compiled, String.class, int.class, int.class, boolean.class);
            NEW_STATE = state.getDeclaredConstructor();
            END = state.getDeclaredField("cp");
            SKIPPED = state.getDeclaredField("skipped");
            CAPTURES = state.getDeclaredField("parens");
            GROUP_COUNT = compiled.getDeclaredField("parenCount");
            GROUP_NAMES = compiled.getDeclaredField("namedCaptureGroups");
            AccessibleObject.setAccessible(
                    new AccessibleObject[] {MATCH, NEW_STATE, END, SKIPPED, CAPTURES, GROUP_COUNT, GROUP_NAMES}, true);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("Not the expected version of Rhino", e);
        }
    }

    /** Charges a Vm for the matcher's steps, so that endless backtracking runs out of fuel. */
    private static final class Meter extends Context {
        private static final int STEPS_PER_CHARGE = 1000;

        private final Vm vm;

        Meter(Vm vm) {
            super(ContextFactory.getGlobal());
            this.vm = vm;
            setInstructionObserverThreshold(STEPS_PER_CHARGE);
        }

        @Override
        protected void observeInstructionCount(int count) {
            vm.spend(count);
        }
    }

    private final Object compiled;
    private final int groupCount;
    private final SortedMap<Integer, String> groupNames = new TreeMap<>();

    private Rhino(Object compiled) throws IllegalAccessException {
        this.compiled = compiled;
        this.groupCount = GROUP_COUNT.getInt(compiled);
        ((Map<?, ?>) GROUP_NAMES.get(compiled)).forEach((name, indices) -> {
            for (Object index : (List<?>) indices) {
                groupNames.put((Integer) index + 1, (String) name);
            }
        });
    }

    /** Null if Rhino does not take the pattern. */
    static @Nullable Rhino compile(String pattern, String flags) {
        try (Context context = Context.enter()) {
            return new Rhino(new RegExpImpl().compileRegExp(context, pattern, flags));
        } catch (EcmaError | EvaluatorException rejected) {
            return null;
        } catch (IllegalAccessException e) {
            throw new LinkageError("Not the expected version of Rhino", e);
        }
    }

    /** The names of the named groups, by their numbers. */
    SortedMap<Integer, String> groupNames() {
        return groupNames;
    }

    /** The first match from a position on, or null. */
    @Nullable
    Match match(Vm vm, String text, int from) {
        try {
            Object state = NEW_STATE.newInstance();
            if (!(Boolean) MATCH.invoke(null, new Meter(vm), state, compiled, text, from, text.length(), false)) {
                return null;
            }
            List<Match.Span> spans = new ArrayList<>();
            spans.add(new Match.Span(from + SKIPPED.getInt(state), END.getInt(state)));
            for (int i = 0; i < groupCount; i++) {
                // The start is in the low half, and the length in the high one.
                long capture = ((long[]) CAPTURES.get(state))[i];
                spans.add(new Match.Span((int) capture, (int) capture + (int) (capture >>> 32)));
            }
            return new Match(text, spans, groupNames);
        } catch (InvocationTargetException e) {
            throw e.getCause() instanceof Stop stop ? stop : new IllegalStateException(e);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("Not the expected version of Rhino", e);
        }
    }
}
