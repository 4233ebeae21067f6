package org.loopspec.js.builtins.binary;

import java.math.BigInteger;
import org.loopspec.js.BigInt;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Num;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.builtins.Checks;
import org.loopspec.js.builtins.number.Float16;

/** The kinds of number that typed arrays and DataViews store (ECMA-262, table 73). */
@SuppressWarnings("ImmutableEnumChecker") // An intrinsic is a constant key.
public enum ElementType {
    INT8("Int8", 1),
    UINT8("Uint8", 1),
    UINT8_CLAMPED("Uint8Clamped", 1),
    INT16("Int16", 2),
    UINT16("Uint16", 2),
    INT32("Int32", 4),
    UINT32("Uint32", 4),
    FLOAT16("Float16", 2),
    FLOAT32("Float32", 4),
    FLOAT64("Float64", 8),
    BIG_INT64("BigInt64", 8),
    BIG_UINT64("BigUint64", 8);

    private final String typeName;
    private final int size;
    private final Intrinsic constructor;
    private final Intrinsic prototype;

    ElementType(String typeName, int size) {
        this.typeName = typeName;
        this.size = size;
        this.constructor = Intrinsic.of(className(), d -> TypedArrays.declareConstructor(d, this));
        this.prototype = Intrinsic.of(className().concat(".prototype"), d -> TypedArrays.declarePrototype(d, this));
    }

    /** The type whose typed arrays have a class name such as "Uint8Array". */
    public static ElementType ofClass(String className) {
        for (ElementType type : values()) {
            if (type.className().equals(className)) {
                return type;
            }
        }
        throw new IllegalArgumentException(className);
    }

    String typeName() {
        return typeName;
    }

    public String className() {
        return typeName.concat("Array");
    }

    public int size() {
        return size;
    }

    public Intrinsic constructor() {
        return constructor;
    }

    public Intrinsic prototype() {
        return prototype;
    }

    boolean isBig() {
        return this == BIG_INT64 || this == BIG_UINT64;
    }

    /** A value as the Number or BigInt that this type is made from. */
    public Value convert(Vm vm, Value value) {
        return isBig() ? BigInt.of(vm.toBigInt(value)) : Num.of(vm.toNumber(value));
    }

    Value decode(byte[] bytes, int at, boolean littleEndian) {
        long bits = 0;
        for (int i = 0; i < size; i++) {
            bits = bits << 8 | (bytes[at + (littleEndian ? size - 1 - i : i)] & 0xFF);
        }
        return switch (this) {
            case INT8, INT16, INT32 -> Num.of(bits << (Long.SIZE - 8 * size) >> (Long.SIZE - 8 * size));
            case UINT8, UINT8_CLAMPED, UINT16, UINT32 -> Num.of(bits);
            case FLOAT16 -> Num.of(Float16.toDouble((int) bits));
            case FLOAT32 -> Num.of(Float.intBitsToFloat((int) bits));
            case FLOAT64 -> Num.of(Double.longBitsToDouble(bits));
            case BIG_INT64 -> BigInt.of(bits);
            case BIG_UINT64 -> BigInt.of(new BigInteger(Long.toUnsignedString(bits)));
        };
    }

    void encode(byte[] bytes, int at, boolean littleEndian, Value number) {
        long bits = number instanceof BigInt big ? big.value().longValue() : bitsOf(((Num) number).value());
        for (int i = 0; i < size; i++) {
            bytes[at + (littleEndian ? i : size - 1 - i)] = (byte) (bits >>> (8 * i));
        }
    }

    private long bitsOf(double number) {
        return switch (this) {
            case UINT8_CLAMPED -> Checks.clamp(Math.rint(number), 255);
            case FLOAT16 -> Float16.bitsOf(number);
            case FLOAT32 -> Float.floatToIntBits((float) number);
            case FLOAT64 -> Double.doubleToLongBits(number);
            default -> Num.toInt32(number);
        };
    }
}
