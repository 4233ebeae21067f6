package org.loopspec.js.interpret;

import static org.objectweb.asm.Opcodes.AALOAD;
import static org.objectweb.asm.Opcodes.ACC_FINAL;
import static org.objectweb.asm.Opcodes.ACC_PUBLIC;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.CHECKCAST;
import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.GETSTATIC;
import static org.objectweb.asm.Opcodes.INVOKESPECIAL;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.PUTSTATIC;
import static org.objectweb.asm.Opcodes.RETURN;
import static org.objectweb.asm.Opcodes.SIPUSH;
import static org.objectweb.asm.Opcodes.V17;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.IdentityHashMap;
import java.util.List;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Type;

/** A hidden class that is being written. It has one instance, and its code can use any object as a constant. */
final class GeneratedClass {
    private record Constant(String field, String type, Object value) {}

    private final String name;
    private final String parent;
    private final ClassWriter writer;
    private final IdentityHashMap<Object, Constant> constants = new IdentityHashMap<>();

    /** Wherever two types meet in its code, they are taken as {@code commonType}. */
    GeneratedClass(String name, Class<?> parent, String commonType) {
        this.name = name;
        this.parent = Type.getInternalName(parent);
        this.writer = new ClassWriter(ClassWriter.COMPUTE_FRAMES) {
            @Override
            protected String getCommonSuperClass(String one, String other) {
                return commonType;
            }
        };
        writer.visit(V17, ACC_FINAL, name, null, this.parent, null);
    }

    MethodVisitor method(String method, Class<?> result, Class<?>... parameters) {
        return writer.visitMethod(
                ACC_PUBLIC, method, MethodType.methodType(result, parameters).toMethodDescriptorString(), null, null);
    }

    /** It is kept in a static final field, which the JVM's compilers treat as a constant. */
    <T> void loadConstant(MethodVisitor out, T value, Class<T> type) {
        Constant constant = constants.computeIfAbsent(
                value, unused -> new Constant("k" + constants.size(), Type.getInternalName(type), value));
        out.visitFieldInsn(GETSTATIC, name, constant.field, Type.getDescriptor(type));
    }

    Object instantiate(MethodHandles.Lookup host) {
        List<Constant> all = List.copyOf(constants.values());
        writeInitializer(all);
        MethodVisitor out = method("<init>", void.class);
        out.visitVarInsn(ALOAD, 0);
        out.visitMethodInsn(INVOKESPECIAL, parent, "<init>", "()V", false);
        out.visitInsn(RETURN);
        out.visitMaxs(0, 0);
        try {
            return host.defineHiddenClassWithClassData(
                            writer.toByteArray(),
                            all.stream().map(Constant::value).toArray(),
                            true)
                    .lookupClass()
                    .getConstructor()
                    .newInstance();
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("Generated code cannot be loaded", e);
        }
    }

    private void writeInitializer(List<Constant> all) {
        MethodVisitor out = writer.visitMethod(ACC_STATIC, "<clinit>", "()V", null, null);
        String handles = Type.getInternalName(MethodHandles.class);
        String lookup = Type.getDescriptor(MethodHandles.Lookup.class);
        out.visitMethodInsn(INVOKESTATIC, handles, "lookup", "()" + lookup, false);
        out.visitLdcInsn("_");
        out.visitLdcInsn(Type.getType(Object[].class));
        out.visitMethodInsn(
                INVOKESTATIC,
                handles,
                "classData",
                "(" + lookup + "Ljava/lang/String;Ljava/lang/Class;)Ljava/lang/Object;",
                false);
        out.visitTypeInsn(CHECKCAST, Type.getInternalName(Object[].class));
        for (int i = 0; i < all.size(); i++) {
            Constant constant = all.get(i);
            String descriptor = Type.getObjectType(constant.type).getDescriptor();
            writer.visitField(ACC_STATIC | ACC_FINAL, constant.field, descriptor, null, null);
            out.visitInsn(DUP);
            out.visitIntInsn(SIPUSH, i);
            out.visitInsn(AALOAD);
            out.visitTypeInsn(CHECKCAST, constant.type);
            out.visitFieldInsn(PUTSTATIC, name, constant.field, descriptor);
        }
        out.visitInsn(RETURN);
        out.visitMaxs(0, 0);
    }
}
