package org.loopspec.js;

import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.operations.Operator;

/**
 * Arrays whose elements are presumed never to be read, such as a log of which only the length is checked. Such an array
 * keeps its length alone, so states that differ only in its contents are equal. Any use of an element throws {@link
 * Used}, and whoever presumed starts again without presuming it of that site. The order of the keys of an object or a
 * collection can be presumed to go unread in the same way.
 */
public final class Unread {
    /** Ends a search that rested on a false presumption. No {@code catch} of the program runs. */
    public static final class Used extends RuntimeException {
        private static final long serialVersionUID = 1;
        private final transient Site site;

        Used(Site site) {
            super(null, null, false, false);
            this.site = site;
        }

        /** The call whose results were discarded. */
        public Site site() {
            return site;
        }
    }

    /** What {@code push} gives, which tells the order of the pushes as much as the elements would. */
    private static final class Position extends Symbolic implements Traceable {
        @Untraced("it only says which presumption to drop")
        private final Site site;

        Position(Site site) {
            this.site = site;
        }

        @Override
        public boolean isBigInt() {
            return false;
        }

        @Override
        public Value settle(Vm vm) {
            throw new Used(site);
        }

        @Override
        public @Nullable Value operate(Vm vm, Operator operator, Value left, Value right) {
            return null;
        }

        @Override
        public void trace(Tracer tracer) {}
    }

    private Unread() {}

    /** What to throw at a use of something that was presumed of a site. */
    public static Used used(Site site) {
        return new Used(site);
    }

    /** Has the combinators of promises that are called at these sites discard their results. */
    public static void presumeOfCombinators(Vm vm, Predicate<Site> sites) {
        vm.unreadCombinators = sites;
    }

    /** The site of the running call of a combinator, if its results are presumed to go unread. */
    public static @Nullable Site presumedSite(Vm vm) {
        Site site = vm.unreadCombinators == null ? null : vm.location();
        return site != null && vm.unreadCombinators != null && vm.unreadCombinators.test(site) ? site : null;
    }

    public static Obj array(Vm vm, long length, Site site) {
        Obj array = vm.newArray();
        ObjectCell.discardElements(vm, array, length, site);
        return array;
    }

    /** Pushes an element, and gives what {@code push} does; or null if the access log does not want it discarded. */
    public static @Nullable Value push(Vm vm, Value receiver) {
        AccessLog log = receiver instanceof Obj object ? vm.logOf(object) : null;
        Site site = log == null ? null : vm.location();
        if (log == null || site == null || !(receiver instanceof Obj array) || !takesPlainElement(vm, array)) {
            return null;
        }
        return log.discardsPush(array, site)
                ? vm.unlogged(() -> {
                    ObjectCell.discardElements(vm, array, ObjectCell.length(vm, array) + 1, site);
                    return new Position(site);
                })
                : null;
    }

    private static boolean takesPlainElement(Vm vm, Obj array) {
        if (!ObjectCell.isArray(vm, array)
                || !ObjectCell.isExtensible(vm, array)
                || !ObjectCell.isLengthWritable(vm, array)) {
            return false;
        }
        for (Obj above = ObjectCell.prototype(vm, array); above != null; above = ObjectCell.prototype(vm, above)) {
            if (ObjectCell.exotic(vm, above) != null || ObjectCell.hasNamedIndices(vm, above)) {
                return false;
            }
        }
        return true;
    }
}
