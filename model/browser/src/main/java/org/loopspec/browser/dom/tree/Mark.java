package org.loopspec.browser.dom.tree;

/** The flags of an element. */
public enum Mark {
    /** It is outside the HTML namespace, as an SVG element is. */
    FOREIGN,
    ALREADY_STARTED,
    PARSER_INSERTED,
    /** A script's "force async" was cleared. */
    IN_ORDER,
    CHECKED,
    DIRTY_CHECKEDNESS,
    /** A radio button that is being clicked was checked before. */
    ALREADY_CHECKED,
    /** A list has picked among its options. */
    SELECTION_SETTLED,
    CLICK_IN_PROGRESS,
    INDETERMINATE,
    /** A browser may word the style attribute otherwise than it is held here. */
    INEXACT_STYLE
}
