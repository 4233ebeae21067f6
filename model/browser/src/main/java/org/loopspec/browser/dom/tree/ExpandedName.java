package org.loopspec.browser.dom.tree;

import static java.util.Objects.requireNonNullElse;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.loopspec.js.Traceable;
import org.loopspec.js.Tracer;

/** A local name with its namespace and prefix (DOM, 1.4). A node holds one only if it is not the usual one. */
public record ExpandedName(
        @Nullable String namespace, @Nullable String prefix, String local) implements Traceable {
    public static final String HTML = "http://www.w3.org/1999/xhtml";
    public static final String SVG = "http://www.w3.org/2000/svg";
    public static final String MATHML = "http://www.w3.org/1998/Math/MathML";
    private static final String XLINK = "http://www.w3.org/1999/xlink";
    private static final String XML = "http://www.w3.org/XML/1998/namespace";
    private static final String XMLNS = "http://www.w3.org/2000/xmlns/";

    private static final String NO_DELIMITER = "[^\\t\\n\\f\\r \\x00/>]";
    private static final Pattern ELEMENT =
            Pattern.compile("[a-zA-Z]" + NO_DELIMITER + "*|[:_[^\\x00-\\x7F]][-.:\\w[^\\x00-\\x7F]]*");
    private static final Pattern ATTRIBUTE = Pattern.compile("[^\\t\\n\\f\\r \\x00/>=]+");

    /** That of an element or an attribute node. */
    public static ExpandedName of(Node node) {
        ExpandedName held = node.part(ExpandedName.class);
        return held != null ? held : new ExpandedName(node.isElement() ? HTML : null, null, node.name());
    }

    /** The standard's "validate and extract". */
    public static ExpandedName parse(@Nullable String given, String qualified, Kind kind) {
        String namespace = given == null || given.isEmpty() ? null : given;
        int colon = qualified.indexOf(':');
        String prefix = colon < 0 ? null : qualified.substring(0, colon);
        if (prefix != null && !prefix.matches(NO_DELIMITER + "+")) {
            throw invalid(qualified, kind);
        }
        String local = validLocalName(qualified.substring(colon + 1), kind);
        boolean declares = qualified.equals("xmlns") || "xmlns".equals(prefix);
        if ((prefix != null && namespace == null)
                || ("xml".equals(prefix) && !XML.equals(namespace))
                || declares != XMLNS.equals(namespace)) {
            throw new DomError(
                    "NamespaceError",
                    "The namespace URI provided ('" + requireNonNullElse(namespace, "")
                            + "') is not valid for the qualified name provided ('" + qualified + "').");
        }
        return new ExpandedName(namespace, prefix, local);
    }

    /** Gives the name back if an element, or an attribute, may have it. */
    public static String validLocalName(String name, Kind kind) {
        if (!(kind == Kind.ELEMENT ? ELEMENT : ATTRIBUTE).matcher(name).matches()) {
            throw invalid(name, kind);
        }
        return name;
    }

    /** The parser's "adjust foreign attributes". */
    static ExpandedName ofForeignAttribute(String qualified) {
        String namespace = qualified.matches("xlink:(actuate|arcrole|href|role|show|title|type)")
                ? XLINK
                : qualified.matches("xml:(lang|space)") ? XML : qualified.matches("xmlns(:xlink)?") ? XMLNS : null;
        return namespace == null
                ? new ExpandedName(null, null, qualified)
                : parse(namespace, qualified, Kind.ATTRIBUTE);
    }

    public String qualified() {
        return prefix == null ? local : prefix + ":" + local;
    }

    private static DomError invalid(String name, Kind kind) {
        return new DomError(
                "InvalidCharacterError",
                kind == Kind.ELEMENT
                        ? "The tag name provided ('" + name + "') is not a valid name."
                        : "'" + name + "' is not a valid attribute name.");
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.text(namespace);
        tracer.text(prefix);
        tracer.text(local);
    }
}
