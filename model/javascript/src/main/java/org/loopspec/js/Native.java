package org.loopspec.js;

import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** The code of a function written in Java. It holds no values: a closure's are in the heap. Keep it in a static. */
public final class Native {
    private static final AtomicInteger COUNT = new AtomicInteger();

    /** What a native function does. */
    @FunctionalInterface
    public interface Body {
        Value call(Vm vm, Args args);
    }

    /** How a function may be invoked. */
    enum Use {
        CALL,
        CONSTRUCT,
        BOTH
    }

    final int identity = COUNT.getAndIncrement();
    final String name;
    final Body body;
    final Use use;
    final int firstPassed;
    final int messagePosition;

    private final int length;
    private volatile @Nullable ObjectTemplate properties;

    private Native(String name, int length, Body body, Use use, int firstPassed, int messagePosition) {
        this.name = name;
        this.length = length;
        this.body = body;
        this.use = use;
        this.firstPassed = firstPassed;
        this.messagePosition = messagePosition;
    }

    public static Native of(String name, int length, Body body) {
        return new Native(name, length, body, Use.CALL, Integer.MAX_VALUE, -1);
    }

    /** The same code, with arguments from this position on left {@link Symbolic}. */
    public Native passingFrom(int position) {
        return new Native(name, length, body, use, position, messagePosition);
    }

    /** What a function has captured at a position, if it is a closure of this code. */
    public @Nullable Value capturedBy(Vm vm, Value function, int position) {
        NativeFunction closure = vm.slots(function, NativeFunction.class);
        return closure != null && closure.code.equals(this) ? closure.captured[position] : null;
    }

    Native withMessageAt(int position) {
        return new Native(name, length, body, use, firstPassed, position);
    }

    Native usedTo(Use newUse) {
        return new Native(name, length, body, newUse, firstPassed, messagePosition);
    }

    ObjectTemplate properties() {
        ObjectTemplate table = properties;
        if (table == null) {
            table = ObjectTemplate.ofFunction(name, length);
            properties = table;
        }
        return table;
    }

    ObjectCell cell(long epoch, Realm realm, Value[] captured) {
        ObjectCell cell =
                new ObjectCell(epoch, realm.resolve(Intrinsics.FUNCTION_PROTOTYPE), new NativeFunction(this, captured));
        cell.shareWith(properties().cell);
        return cell;
    }
}
