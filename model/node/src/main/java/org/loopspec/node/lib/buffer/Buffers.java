package org.loopspec.node.lib.buffer;

import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.Objects;
import org.loopspec.js.Args;
import org.loopspec.js.Bool;
import org.loopspec.js.Declaration;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Num;
import org.loopspec.js.Obj;
import org.loopspec.js.OpaqueText;
import org.loopspec.js.Str;
import org.loopspec.js.Symbol;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.builtins.binary.ArrayBufferSlots;
import org.loopspec.js.builtins.binary.BufferView;
import org.loopspec.js.builtins.binary.ElementType;
import org.loopspec.js.builtins.binary.TypedArraySlots;
import org.loopspec.js.builtins.binary.TypedArrays;
import org.loopspec.js.stop.Limits;
import org.loopspec.node.library.Library;
import org.loopspec.runtime.engine.Plain;
import org.loopspec.runtime.errors.NodeErrors;
import org.loopspec.runtime.errors.Validate;
import org.loopspec.runtime.inspect.Bytes;
import org.loopspec.runtime.inspect.ObjectKind;
import org.loopspec.runtime.web.blob.Blob;
import org.loopspec.runtime.web.text.Base64Functions;

/** {@code Buffer} and its module (lib/buffer.js). There is no pool, so looking into a buffer that may have one is refused. */
public final class Buffers {
    public static final Intrinsic CONSTRUCTOR = Intrinsic.of("Buffer", Buffers::declare);
    public static final Intrinsic MODULE = Intrinsic.of("buffer", d -> {
        d.enumerable();
        d.value("Buffer", CONSTRUCTOR);
        d.lazy("Blob", () -> Blob.CONSTRUCTOR).since(15);
        d.lazy("atob", () -> Base64Functions.ATOB).since(15);
        d.lazy("btoa", () -> Base64Functions.BTOA).since(15);
        d.unmodelled(
                "SlowBuffer",
                "transcode",
                "isUtf8",
                "isAscii",
                "kMaxLength",
                "kStringMaxLength",
                "constants",
                "resolveObjectURL",
                "File");
        d.unmodelledSetters("INSPECT_MAX_BYTES");
    });

    static final Intrinsic PROTOTYPE = Intrinsic.of("Buffer.prototype", d -> BufferMethods.declare(d));

    /** Marks an array buffer that is known not to be Node's pool. */
    private static final Symbol UNPOOLED = Symbol.hidden("Buffer unpooled");

    private Buffers() {}

    /** A buffer that takes over the bytes. */
    public static Obj create(Vm vm, byte[] bytes) {
        Value prototype = Library.isOn(vm)
                ? vm.get(vm.get(Library.require(vm, "buffer"), "Buffer"), Str.PROTOTYPE)
                : vm.intrinsic(PROTOTYPE);
        return vm.create((Obj) prototype, TypedArrays.slots(vm, ElementType.UINT8, bytes));
    }

    /** The text of a view's bytes from one position to another. That of opaque random bytes is opaque too. */
    public static Str text(Vm vm, BufferView view, int from, int to, Encoding encoding) {
        ArrayBufferSlots slots = vm.require(view.buffer(), ArrayBufferSlots.class);
        Obj identity = slots.opaque();
        if (identity != null && to - from == slots.byteLength()) {
            if (encoding == Encoding.HEX) {
                return OpaqueText.shaped(
                        identity, true, String.valueOf(OpaqueText.DIGIT).repeat(2 * (to - from)));
            }
            if (encoding == Encoding.BASE64 || encoding == Encoding.BASE64URL) {
                int length = encoding.decode(new byte[to - from]).length();
                return OpaqueText.encoded(identity, encoding.label(), length);
            }
        }
        return Str.of(encoding.decode(view.bytes(vm, from, to - from)));
    }

    /** The slots of an argument that must be a Buffer or a Uint8Array. */
    static TypedArraySlots view(Vm vm, Value value, String name) {
        TypedArraySlots slots = vm.slots(value, TypedArraySlots.class);
        if (slots == null || slots.type() != ElementType.UINT8) {
            throw NodeErrors.invalidArgType(vm, name, "an instance of Buffer or Uint8Array", value);
        }
        return slots;
    }

    private static void declare(Declaration d) {
        d.constructor(
                        "Buffer",
                        3,
                        PROTOTYPE,
                        (vm, args) ->
                                args.get(0) instanceof Num ? unpooled(vm, allocate(vm, args.get(0))) : from(vm, args))
                .callable();
        d.inherits(ElementType.UINT8.constructor());
        d.enumerable();
        d.value("poolSize", Num.of(8192));
        d.method("from", 3, Buffers::from);
        d.method("of", 0, (vm, args) -> create(vm, lowBytes(vm, args.from(0))));
        d.method("alloc", 3, (vm, args) -> {
            Obj buffer = unpooled(vm, allocate(vm, args.get(0)));
            Plain.require(vm, !(args.get(1) instanceof Obj) || Bytes.isView(vm, args.get(1)), "Buffer.alloc");
            Plain.TEXT.require(vm, args.get(2), "Buffer.alloc");
            return args.get(1).isUndefined() || vm.lengthOf(buffer) == 0
                    ? buffer
                    : vm.invoke(buffer, "fill", args.get(1), args.get(2));
        });
        d.method("allocUnsafe", 1, Buffers::allocateUnsafe).alias("allocUnsafeSlow");
        d.method("isBuffer", 1, (vm, args) -> Bool.of(vm.inherits(args.get(0), vm.intrinsic(PROTOTYPE))));
        d.method(
                "compare",
                2,
                (vm, args) -> compare(
                        view(vm, args.get(0), "buf1").bytes(vm),
                        view(vm, args.get(1), "buf2").bytes(vm)));
        d.method(
                "isEncoding",
                1,
                (vm, args) -> Bool.of(args.get(0) instanceof Str name && Encoding.find(name.text()) != null));
        d.method("concat", 2, Buffers::concat);
        d.method("byteLength", 2, Buffers::byteLength);
        d.unmodelled("copyBytesFrom");
    }

    public static Num compare(byte[] left, byte[] right) {
        return Num.of(Integer.signum(Arrays.compareUnsigned(left, right)));
    }

    private static Obj allocate(Vm vm, Value size) {
        double length = Validate.number(vm, size, "size");
        if (length < 0 || Double.isNaN(length)) {
            throw NodeErrors.outOfRange(vm, "size", ">= 0 && <= " + Num.MAX_SAFE_INTEGER, size);
        }
        return fromUint8Array(vm, size);
    }

    private static Obj allocateUnsafe(Vm vm, Args args) {
        Obj buffer = allocate(vm, args.get(0));
        TypedArraySlots slots = vm.require(buffer, TypedArraySlots.class);
        ArrayBufferSlots.leaveUninitialized(vm, slots.buffer(), 0, slots.byteLength());
        return buffer;
    }

    private static Obj fromUint8Array(Vm vm, Value... arguments) {
        Obj array = vm.construct(vm.intrinsic(ElementType.UINT8.constructor()), arguments);
        return vm.newObject(PROTOTYPE, vm.require(array, TypedArraySlots.class));
    }

    private static Obj unpooled(Vm vm, Obj buffer) {
        vm.define(vm.require(buffer, TypedArraySlots.class).buffer(), UNPOOLED, Value.TRUE);
        return buffer;
    }

    /** The slots of a buffer whose place in its array buffer is asked for. */
    static TypedArraySlots located(Vm vm, Args args) {
        TypedArraySlots slots = view(vm, args.thisValue(), "this");
        if (!vm.hasOwn(slots.buffer(), UNPOOLED)) {
            throw vm.notModelled("the pool behind a Buffer");
        }
        return slots;
    }

    private static Value from(Vm vm, Args args) {
        Value source = args.get(0);
        if (ObjectKind.ARRAY_BUFFER.includes(vm, source)) {
            Plain.require(vm, args, "Buffer.from", Plain.ANY, Plain.COUNT, Plain.COUNT);
            Plain.require(
                    vm,
                    vm.toLength(args.get(1)) + vm.toLength(args.get(2)) <= vm.toLength(vm.get(source, "byteLength")),
                    "Buffer.from");
            return unpooled(vm, fromUint8Array(vm, args.from(0)));
        }
        Value text = ObjectKind.BOXED.includes(vm, source) ? vm.invoke(source, "valueOf") : source;
        if (text instanceof Str string) {
            return create(
                    vm,
                    Encoding.named(vm, args.get(1) instanceof Str ? args.get(1) : Value.UNDEFINED)
                            .encode(string.text()));
        }
        if (source instanceof Obj
                && !vm.isCallable(source)
                && !vm.get(source, Str.LENGTH).isUndefined()) {
            return create(vm, lowBytes(vm, vm.elementsOf(source)));
        }
        if (source instanceof Obj
                && vm.get(source, "type").equals(Str.of("Buffer"))
                && vm.isArray(vm.get(source, "data"))) {
            return create(vm, lowBytes(vm, vm.elementsOf(vm.get(source, "data"))));
        }
        throw NodeErrors.invalidArgType(
                vm,
                "first argument",
                "of type string or an instance of Buffer, ArrayBuffer, or Array or an Array-like Object",
                source);
    }

    private static byte[] lowBytes(Vm vm, Value[] numbers) {
        byte[] bytes = new byte[numbers.length];
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = (byte) vm.toInt32(numbers[i]);
        }
        return bytes;
    }

    private static Value concat(Vm vm, Args args) {
        Value[] parts = vm.elementsOf(Validate.array(vm, args.get(0), "list"));
        long total = args.get(1).isUndefined() || parts.length == 0
                ? -1
                : Validate.integer(vm, args.get(1), "length", 0, Num.MAX_SAFE_INTEGER);
        ByteArrayOutputStream joined = new ByteArrayOutputStream();
        for (int i = 0; i < parts.length; i++) {
            TypedArraySlots part = view(vm, parts[i], "list[" + i + "]");
            long room = total < 0 ? Integer.MAX_VALUE : total - joined.size();
            joined.writeBytes(part.bytes(vm, 0, (int) Math.min(part.length(vm), room)));
            Limits.checkStringLength(joined.size());
        }
        long length = total < 0 ? joined.size() : total;
        Limits.checkStringLength(length);
        return create(vm, Arrays.copyOf(joined.toByteArray(), (int) length));
    }

    private static Value byteLength(Vm vm, Args args) {
        Plain.require(vm, !(args.get(1) instanceof Symbol), "Buffer.byteLength");
        if (args.get(0) instanceof Str text) {
            return Num.of(Objects.requireNonNullElse(Encoding.find(vm.toText(args.get(1))), Encoding.UTF8)
                    .encode(text.text())
                    .length);
        }
        if (!Bytes.isSource(vm, args.get(0))) {
            throw NodeErrors.invalidArgType(
                    vm, "string", "of type string or an instance of Buffer or ArrayBuffer", args.get(0));
        }
        return vm.get(args.get(0), "byteLength");
    }
}
