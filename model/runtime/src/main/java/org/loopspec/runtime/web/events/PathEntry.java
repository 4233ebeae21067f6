package org.loopspec.runtime.web.events;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.loopspec.js.Obj;
import org.loopspec.js.Traceable;
import org.loopspec.js.Tracer;
import org.loopspec.js.Value;
import org.loopspec.js.Vm;

/**
 * One target on an event's path (DOM, 2.9), with what the event shows there.
 *
 * @param target the event's target, as the current one knows it
 * @param visible the targets on the path that no closed shadow tree hides from the current one
 * @param related likewise its related target, or what stands in its place
 */
public record PathEntry(Obj current, Obj target, Value related, List<Obj> visible) implements Traceable {
    /** From the origin outwards. It ends where the origin and the related target can no longer be told apart. */
    static List<PathEntry> pathOf(Vm vm, Obj origin, Obj event) {
        Value given = EventState.of(vm, event).field(EventState.RELATED_TARGET);
        List<PathEntry> path = new ArrayList<>();
        for (Obj node = origin;
                node != null;
                node = TargetBehaviour.of(vm, node).parent(vm, node, event, origin)) {
            Obj target = TargetBehaviour.of(vm, origin).retarget(vm, origin, node);
            Value related =
                    given instanceof Obj other ? TargetBehaviour.of(vm, other).retarget(vm, other, node) : given;
            if (target.equals(related) && target.equals(node) && !(node.equals(origin) && origin.equals(given))) {
                break;
            }
            path.add(new PathEntry(node, target, related, List.of()));
        }
        List<Obj> all = path.stream().map(PathEntry::current).toList();
        boolean hides =
                all.stream().anyMatch(each -> TargetBehaviour.of(vm, each).isHiddenFrom(vm, each, null));
        path.replaceAll(entry ->
                new PathEntry(entry.current, entry.target, entry.related, hides ? entry.seenIn(vm, all) : all));
        return path;
    }

    private List<Obj> seenIn(Vm vm, List<Obj> all) {
        return all.stream()
                .filter(each -> !TargetBehaviour.of(vm, each).isHiddenFrom(vm, each, current))
                .toList();
    }

    boolean isAtTarget() {
        return current.equals(target);
    }

    /** Whether the target or the related target is inside a shadow tree. */
    boolean revealsShadowTree(Vm vm) {
        return Stream.of(target, related)
                .anyMatch(value -> value instanceof Obj object
                        && !TargetBehaviour.of(vm, object)
                                .retarget(vm, object, null)
                                .equals(object));
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.value(current);
        tracer.value(target);
        tracer.value(related);
        tracer.values(visible);
    }
}
