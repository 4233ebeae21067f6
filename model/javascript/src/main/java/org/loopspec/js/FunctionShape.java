package org.loopspec.js;

/** The {@code length} and {@code name} properties, which all functions made from one piece of code share. */
public final class FunctionShape {
    final PropertyTable table = PropertyTable.EMPTY.copy();

    public FunctionShape(String name, double length) {
        table.put(Str.LENGTH, Property.data(Num.of(length), Property.CONFIGURABLE));
        table.put(Str.NAME, Property.data(Str.of(name), Property.CONFIGURABLE));
    }
}
