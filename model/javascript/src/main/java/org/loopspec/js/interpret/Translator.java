package org.loopspec.js.interpret;

import static java.util.Objects.requireNonNull;
import static org.objectweb.asm.Opcodes.AALOAD;
import static org.objectweb.asm.Opcodes.AASTORE;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.ARETURN;
import static org.objectweb.asm.Opcodes.ASTORE;
import static org.objectweb.asm.Opcodes.CHECKCAST;
import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.GETFIELD;
import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.IFNE;
import static org.objectweb.asm.Opcodes.IFNONNULL;
import static org.objectweb.asm.Opcodes.IF_ICMPEQ;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.POP;
import static org.objectweb.asm.Opcodes.PUTFIELD;
import static org.objectweb.asm.Opcodes.SIPUSH;
import static org.objectweb.asm.Opcodes.SWAP;

import java.lang.invoke.MethodHandles;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Activation;
import org.loopspec.js.Thrown;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;
import org.loopspec.js.code.Body;
import org.loopspec.js.code.Instruction;
import org.loopspec.js.code.Op;
import org.loopspec.js.code.Translation;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Type;

/**
 * Unrolls the {@link Interpreter}'s loop over one function into a method of the JVM. Each instruction becomes a call of its
 * method in {@link Steps}, so nothing here knows what an instruction means. Registers become local variables, which are
 * written back to the frame only for a step that reads them there.
 */
final class Translator {
    /** The JVM does not compile a longer method. */
    private static final int LONGEST_METHOD = 8000;

    private static final String NAME = Type.getInternalName(Translator.class).concat("$Code");
    private static final String FRAME = Type.getInternalName(Frame.class);
    private static final String VALUE = Type.getInternalName(Value.class);

    private static final int VM_LOCAL = 1;
    private static final int FRAME_LOCAL = 2;
    private static final int REGISTERS_LOCAL = 3;
    private static final int FIRST_REGISTER_LOCAL = 4;

    /** By their names in lower case. */
    private static final Map<String, Method> STEPS = new HashMap<>();

    static {
        for (Method step : Steps.class.getDeclaredMethods()) {
            STEPS.put(step.getName().toLowerCase(Locale.ROOT), step);
        }
    }

    private final Body body;
    private final GeneratedClass owner;
    private final MethodVisitor out;
    private final Label[] addresses;

    /** The registers that a step writes in the frame, and that so have no local variable. */
    private final BitSet inFrame = new BitSet();

    private Translator(Body body) {
        this.body = body;
        this.owner = new GeneratedClass(NAME, Translation.class, VALUE);
        this.out = owner.method("run", Value.class, Vm.class, Activation.class);
        this.addresses = new Label[body.instructions.length + 1];
        Arrays.setAll(addresses, unused -> new Label());
        for (Instruction in : body.instructions) {
            if (in.op() == Op.STEP) {
                inFrame.set(in.b());
            }
        }
    }

    /** Null if the function is too long. */
    static @Nullable Translation translate(Body body) {
        return body.instructions.length > LONGEST_METHOD / 10 ? null : new Translator(body).translate();
    }

    private @Nullable Translation translate() {
        Map<Integer, Label> handlers = declareHandlers();
        enter();
        for (int address = 0; address < body.instructions.length; address++) {
            out.visitLabel(addresses[address]);
            instruction(address, body.instructions[address]);
        }
        out.visitLabel(addresses[body.instructions.length]);
        handlers.forEach((address, label) -> {
            out.visitLabel(label);
            out.visitVarInsn(ALOAD, FRAME_LOCAL);
            out.visitInsn(SWAP);
            out.visitFieldInsn(PUTFIELD, FRAME, "caught", Type.getDescriptor(Thrown.class));
            out.visitJumpInsn(GOTO, addresses[address]);
        });
        Label end = new Label();
        out.visitLabel(end);
        out.visitMaxs(0, 0);
        return end.getOffset() > LONGEST_METHOD ? null : (Translation) owner.instantiate(MethodHandles.lookup());
    }

    private Map<Integer, Label> declareHandlers() {
        Map<Integer, Label> handlers = new HashMap<>();
        for (int address = 0; address < body.instructions.length; address++) {
            int handler = body.instructions[address].handler();
            if (handler != Instruction.NONE) {
                out.visitTryCatchBlock(
                        addresses[address],
                        addresses[address + 1],
                        handlers.computeIfAbsent(handler, unused -> new Label()),
                        Type.getInternalName(Thrown.class));
            }
        }
        return handlers;
    }

    /** Loads the registers, and goes to the frame's address. */
    private void enter() {
        out.visitVarInsn(ALOAD, FRAME_LOCAL);
        out.visitTypeInsn(CHECKCAST, FRAME);
        out.visitInsn(DUP);
        out.visitVarInsn(ASTORE, FRAME_LOCAL);
        out.visitFieldInsn(GETFIELD, FRAME, "registers", Type.getDescriptor(Value[].class));
        out.visitVarInsn(ASTORE, REGISTERS_LOCAL);
        for (int register = 0; register < body.registers; register++) {
            loadFromFrame(register);
            out.visitVarInsn(ASTORE, FIRST_REGISTER_LOCAL + register);
        }
        for (Instruction in : body.instructions) {
            if (in.op() == Op.LOOP) {
                out.visitVarInsn(ALOAD, FRAME_LOCAL);
                out.visitFieldInsn(GETFIELD, FRAME, "address", "I");
                out.visitIntInsn(SIPUSH, in.jump());
                out.visitJumpInsn(IF_ICMPEQ, addresses[in.jump()]);
            }
        }
    }

    private void instruction(int address, Instruction in) {
        out.visitVarInsn(ALOAD, FRAME_LOCAL);
        out.visitIntInsn(SIPUSH, address);
        out.visitFieldInsn(PUTFIELD, FRAME, "address", "I");
        switch (in.op()) {
            case JUMP -> out.visitJumpInsn(GOTO, addresses[in.jump()]);
            case LOOP -> {
                call("loop", in);
                out.visitJumpInsn(IFEQ, addresses[in.jump()]);
                writeBack(body.liveAt(address));
                call("watchloop", in);
                out.visitJumpInsn(GOTO, addresses[in.jump()]);
            }
            case RETURN -> {
                load(in.a());
                out.visitInsn(ARETURN);
            }
            case YIELD -> {
                writeBack(body.liveAt(address));
                load(in.a());
                out.visitInsn(ARETURN);
            }
            case AWAIT -> {
                writeBack(body.liveAt(address));
                call("await", in);
                out.visitInsn(ARETURN);
            }
            case STEP -> {
                Label found = new Label();
                call("step", in);
                out.visitInsn(DUP);
                out.visitJumpInsn(IFNONNULL, found);
                out.visitInsn(POP);
                out.visitJumpInsn(GOTO, addresses[in.jump()]);
                out.visitLabel(found);
                store(in.target());
            }
            default -> {
                Class<?> result = call(in.op().name().replace("_", "").toLowerCase(Locale.ROOT), in);
                if (result == boolean.class) {
                    out.visitJumpInsn(IFNE, addresses[in.jump()]);
                } else if (result == Value.class) {
                    store(in.target());
                }
            }
        }
    }

    /** Calls a step with what its parameters ask for, and gives the type of its result. */
    private Class<?> call(String name, Instruction in) {
        Method step = requireNonNull(STEPS.getOrDefault(name, STEPS.get("other")));
        int[] operands = {in.a(), in.b(), in.c()};
        int given = 0;
        for (Class<?> type : step.getParameterTypes()) {
            if (type == Vm.class) {
                out.visitVarInsn(ALOAD, VM_LOCAL);
            } else if (type == Frame.class) {
                writeBack(in.c());
                writeBack(in.list());
                out.visitVarInsn(ALOAD, FRAME_LOCAL);
            } else if (type == Instruction.class) {
                owner.loadConstant(out, in, Instruction.class);
            } else {
                load(operands[given++]);
            }
        }
        out.visitMethodInsn(
                INVOKESTATIC, Type.getInternalName(Steps.class), step.getName(), Type.getMethodDescriptor(step), false);
        return step.getReturnType();
    }

    private void load(int operand) {
        if (operand < 0) {
            owner.loadConstant(out, body.constants[~operand], Value.class);
        } else if (inFrame.get(operand)) {
            loadFromFrame(operand);
        } else {
            out.visitVarInsn(ALOAD, FIRST_REGISTER_LOCAL + operand);
        }
    }

    private void loadFromFrame(int register) {
        out.visitVarInsn(ALOAD, REGISTERS_LOCAL);
        out.visitIntInsn(SIPUSH, register);
        out.visitInsn(AALOAD);
    }

    /** Puts the value on top of the stack in a register, or drops it. */
    private void store(int register) {
        if (register == Instruction.NONE) {
            out.visitInsn(POP);
            return;
        }
        out.visitVarInsn(ASTORE, FIRST_REGISTER_LOCAL + register);
        if (inFrame.get(register)) {
            storeInFrame(register);
        }
    }

    private void writeBack(int... operands) {
        for (int operand : operands) {
            if (operand >= 0 && !inFrame.get(operand)) {
                storeInFrame(operand);
            }
        }
    }

    private void storeInFrame(int register) {
        out.visitVarInsn(ALOAD, REGISTERS_LOCAL);
        out.visitIntInsn(SIPUSH, register);
        out.visitVarInsn(ALOAD, FIRST_REGISTER_LOCAL + register);
        out.visitInsn(AASTORE);
    }
}
