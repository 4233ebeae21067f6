package org.loopspec.node.lib.buffer;

import java.util.List;
import org.loopspec.js.Args;
import org.loopspec.js.BigInt;
import org.loopspec.js.Declaration;
import org.loopspec.js.ErrorType;
import org.loopspec.js.Num;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.builtins.binary.ElementType;
import org.loopspec.runtime.engine.Plain;
import org.loopspec.runtime.errors.NodeErrors;
import org.loopspec.runtime.errors.Validate;

/** One pair of a Buffer's methods, such as {@code readUInt16BE} and {@code writeUInt16BE}. */
record BufferNumbers(ElementType type, boolean littleEndian) {
    static void declare(Declaration d) {
        new BufferNumbers(ElementType.INT8, true).declare(d, "Int8");
        new BufferNumbers(ElementType.UINT8, true).declare(d, "UInt8");
        for (String order : List.of("LE", "BE")) {
            for (String name :
                    List.of("Int16", "UInt16", "Int32", "UInt32", "Float", "Double", "BigInt64", "BigUInt64")) {
                String typeName = switch (name) {
                    case "Float" -> "Float32";
                    case "Double" -> "Float64";
                    default -> name.replace("UInt", "Uint");
                };
                new BufferNumbers(ElementType.ofClass(typeName.concat("Array")), order.equals("LE"))
                        .declare(d, name.concat(order));
            }
            for (String method : List.of("readInt", "readUInt", "readUint", "writeInt", "writeUInt", "writeUint")) {
                d.unmodelled(method.concat(order));
            }
        }
    }

    private void declare(Declaration d, String name) {
        String alias = name.replace("UInt", "Uint");
        d.method(
                        "read".concat(name),
                        0,
                        (vm, args) -> BufferMethods.self(vm, args)
                                .load(vm, type, offset(vm, args, args.get(0)), littleEndian))
                .alias("read".concat(alias));
        d.method("write".concat(name), 1, this::write).alias("write".concat(alias));
    }

    private Value write(Vm vm, Args args) {
        Plain.require(vm, args, "a method of Buffer", Plain.ANY, Plain.INTEGER);
        Plain.require(
                vm,
                type.size() < Long.BYTES || type == ElementType.FLOAT64 || fitsEitherWay(args.get(0)),
                "a method of Buffer");
        Value number = type.convert(vm, args.get(0));
        if (type.size() <= Integer.BYTES && type != ElementType.FLOAT32) {
            long count = 1L << (Byte.SIZE * type.size());
            long least = type.className().startsWith("Uint") ? 0 : -count / 2;
            double given = vm.toNumber(args.get(0));
            if (given < least || given > least + count - 1) {
                throw NodeErrors.outOfRange(
                        vm, "value", ">= " + least + " and <= " + (least + count - 1), Num.of(given));
            }
        }
        int offset = offset(vm, args, args.get(1));
        BufferMethods.self(vm, args).store(vm, type, offset, littleEndian, number);
        return Num.of(offset + (long) type.size());
    }

    /** Whether it is a BigInt that has 64 bits with a sign and without. */
    private static boolean fitsEitherWay(Value value) {
        return value instanceof BigInt big
                && big.value().signum() >= 0
                && big.value().bitLength() < Long.SIZE;
    }

    private int offset(Vm vm, Args args, Value given) {
        long offset = given.isUndefined() ? 0 : Validate.integer(vm, given, "offset", Long.MIN_VALUE, Long.MAX_VALUE);
        int last = BufferMethods.self(vm, args).length(vm) - type.size();
        if (last < 0) {
            throw NodeErrors.error(
                    vm,
                    ErrorType.RANGE_ERROR,
                    "ERR_BUFFER_OUT_OF_BOUNDS",
                    "Attempt to access memory outside buffer bounds");
        }
        if (offset < 0 || offset > last) {
            throw NodeErrors.outOfRange(vm, "offset", ">= 0 and <= " + last, given);
        }
        return (int) offset;
    }
}
