package org.loopspec.properties;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaCodeUnit;
import com.tngtech.archunit.core.domain.JavaField;
import com.tngtech.archunit.core.domain.JavaMethod;
import com.tngtech.archunit.core.domain.JavaModifier;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.loop.Label;
import org.loopspec.loop.Place;
import org.loopspec.loop.Sink;
import org.loopspec.loop.time.Moment;
import org.loopspec.loop.time.Reading;

/** Follows the bytecode of one class's fingerprinting methods, to find the fields that they never read. */
final class FingerprintFields {
    /** What only names things for people. */
    private static final Set<String> NAMES = Set.of(Label.class.getName(), Place.class.getName());

    /** What a tracer or a sink takes whole. */
    private static final List<Class<?>> ATOMS = List.of(Value.class, Reading.class, Moment.class);

    private final Set<JavaCodeUnit> followed = new HashSet<>();
    private final Set<JavaField> read = new HashSet<>();
    private final Set<JavaClass> judged = new HashSet<>();
    private final Set<String> forgotten;

    private FingerprintFields(Set<String> forgotten) {
        this.forgotten = forgotten;
    }

    static Set<String> forgottenIn(List<JavaClass> parts) {
        Set<String> forgotten = new TreeSet<>();
        for (JavaClass part : parts) {
            FingerprintFields fields = new FingerprintFields(forgotten);
            fingerprinters(part).forEach(fields::follow);
            fields.judge(part);
        }
        return forgotten;
    }

    static boolean isPartOfAState(JavaClass type) {
        return !type.isInterface()
                && !type.isEnum()
                && !type.getModifiers().contains(JavaModifier.ABSTRACT)
                && fingerprintsItself(type);
    }

    private static boolean fingerprintsItself(JavaClass type) {
        return !isDigest(type) && fingerprinters(type).findAny().isPresent();
    }

    private static boolean isDigest(JavaClass type) {
        return type.isAssignableTo(Tracer.class) || type.isAssignableTo(Sink.class);
    }

    private static Stream<JavaMethod> fingerprinters(JavaClass type) {
        return type.getAllMethods().stream()
                .filter(method -> !method.getModifiers().contains(JavaModifier.STATIC)
                        && method.getRawReturnType().isEquivalentTo(void.class)
                        && method.getRawParameterTypes().stream().anyMatch(FingerprintFields::isDigest));
    }

    private static boolean isOurs(JavaClass type) {
        return type.getName().startsWith("org.loopspec.");
    }

    private void follow(JavaCodeUnit code) {
        if (!isOurs(code.getOwner()) || isDigest(code.getOwner()) || !followed.add(code)) {
            return;
        }
        code.getFieldAccesses()
                .forEach(access -> access.getTarget().resolveMember().ifPresent(read::add));
        Stream.concat(code.getCallsFromSelf().stream(), code.getCodeUnitReferencesFromSelf().stream())
                .forEach(call -> call.getTarget().resolveMember().ifPresent(this::followWithOverrides));
    }

    private void followWithOverrides(JavaCodeUnit code) {
        follow(code);
        if (isOurs(code.getOwner()) && code.getRawParameterTypes().isEmpty()) {
            code.getOwner()
                    .getAllSubclasses()
                    .forEach(type -> type.tryGetMethod(code.getName()).ifPresent(this::follow));
        }
    }

    private void judge(JavaClass type) {
        if (!judged.add(type)) {
            return;
        }
        for (JavaField field : type.getAllFields()) {
            if (!isOurs(field.getOwner()) || field.getModifiers().contains(JavaModifier.STATIC) || isExcused(field)) {
                continue;
            }
            if (!read.contains(field)) {
                forgotten.add(field.getFullName());
            } else {
                field.getType().getAllInvolvedRawTypes().stream()
                        .filter(FingerprintFields::isPlainData)
                        .forEach(this::judge);
            }
        }
    }

    /** Data that has no method of its own for this, so that whoever holds it must take in each of its fields. */
    private static boolean isPlainData(JavaClass type) {
        return isOurs(type)
                && type.isRecord()
                && ATOMS.stream().noneMatch(type::isAssignableTo)
                && !fingerprintsItself(type);
    }

    /** The loop and the language each have such an annotation, since neither depends on the other. */
    private static boolean isExcused(JavaField field) {
        return NAMES.contains(field.getRawType().getName())
                || field.getAnnotations().stream()
                        .anyMatch(annotation ->
                                annotation.getRawType().getSimpleName().equals("Untraced"));
    }
}
