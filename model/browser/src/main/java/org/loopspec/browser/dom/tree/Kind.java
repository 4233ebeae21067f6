package org.loopspec.browser.dom.tree;

/** The kinds of node. */
public enum Kind {
    ELEMENT(1),
    ATTRIBUTE(2),
    TEXT(3),
    INSTRUCTION(7),
    COMMENT(8),
    DOCUMENT(9),
    DOCTYPE(10),
    FRAGMENT(11);

    private final int nodeType;

    Kind(int nodeType) {
        this.nodeType = nodeType;
    }

    public int nodeType() {
        return nodeType;
    }

    public boolean isCharacterData() {
        return this == TEXT || this == COMMENT || this == INSTRUCTION;
    }

    boolean isParent() {
        return this == ELEMENT || this == DOCUMENT || this == FRAGMENT;
    }
}
