package org.loopspec.browser.dom.api;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.loopspec.browser.dom.tree.ResourceTable;
import org.loopspec.browser.dom.tree.Tokens;

/**
 * The interfaces that Chromium has, from {@code interfaces.txt}. A row is a name, a parent and members:
 *
 * <ul>
 *   <li>{@code name} is a read-only attribute, {@code name(2)} a method with its length, and {@code NAME:1} a constant.
 *   <li>{@code name=} is an attribute with a setter. {@code name=text} reflects the content attribute of its name, and
 *       {@code name=text:other} that of another.
 *   <li>A leading {@code .} marks a static member.
 *   <li>A last {@code !} marks what Firefox lacks, and a leading {@code -} what only Firefox has.
 * </ul>
 */
public final class InterfaceTable {
    private static final Map<String, String> ROWS = ResourceTable.read("interfaces.txt");

    enum Sort {
        READ_ONLY,
        WRITABLE,
        METHOD,
        CONSTANT,
        STATIC,
        ABSENT
    }

    /**
     * One member.
     *
     * @param detail a method's length, a constant's value, or how an attribute reflects
     * @param differs whether just one of the two browsers has it
     */
    record Entry(String name, Sort sort, String detail, boolean differs) {
        static Entry parse(String word) {
            boolean differs = word.endsWith("!");
            String text = differs ? word.substring(0, word.length() - 1) : word;
            int end = 1;
            while (end < text.length() && "=(:".indexOf(text.charAt(end)) < 0) {
                end++;
            }
            if (text.charAt(0) == '-' || text.charAt(0) == '.') {
                boolean absent = text.charAt(0) == '-';
                return new Entry(text.substring(1, end), absent ? Sort.ABSENT : Sort.STATIC, "", absent);
            }
            if (end == text.length()) {
                return new Entry(text, Sort.READ_ONLY, "", differs);
            }
            Sort sort = text.charAt(end) == '=' ? Sort.WRITABLE : text.charAt(end) == '(' ? Sort.METHOD : Sort.CONSTANT;
            return new Entry(
                    text.substring(0, end), sort, text.substring(end + 1).replace(")", ""), differs);
        }

        boolean isHandler() {
            return sort == Sort.WRITABLE && name.startsWith("on");
        }
    }

    private InterfaceTable() {}

    public static Set<String> names() {
        return ROWS.keySet();
    }

    static @Nullable String parent(String name) {
        String parent = row(name).get(0);
        return parent.equals("-") ? null : parent;
    }

    /** An interface's members, without those that it inherits. */
    static List<Entry> members(String name) {
        List<Entry> members = new ArrayList<>();
        List<String> row = row(name);
        for (String word : row.subList(1, row.size())) {
            members.add(Entry.parse(word));
        }
        return members;
    }

    public static Map<String, Integer> constants(String name) {
        Map<String, Integer> constants = new LinkedHashMap<>();
        for (Entry member : members(name)) {
            if (member.sort == Sort.CONSTANT) {
                constants.put(member.name, Integer.valueOf(member.detail));
            }
        }
        return constants;
    }

    /** The types of event for which an interface has handler attributes of its own. */
    public static List<String> handlersOf(String name) {
        List<String> types = new ArrayList<>();
        for (Entry member : members(name)) {
            if (member.isHandler()) {
                types.add(member.name.substring(2));
            }
        }
        return types;
    }

    private static List<String> row(String name) {
        return Tokens.split(requireNonNull(ROWS.get(name)));
    }
}
