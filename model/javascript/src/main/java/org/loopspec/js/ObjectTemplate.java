package org.loopspec.js;

/** Named properties that many objects start with, and share until they change them. */
public final class ObjectTemplate {
    final ObjectCell cell = new ObjectCell(Cell.PRISTINE, null, null);

    /** The {@code length} and {@code name} of a function. */
    public static ObjectTemplate ofFunction(String name, double length) {
        return new ObjectTemplate()
                .with(Str.LENGTH, Num.of(length), Property.CONFIGURABLE)
                .with(Str.NAME, Str.of(name), Property.CONFIGURABLE);
    }

    /** Adds a property, before the template is first used. */
    public ObjectTemplate with(Key key, Value value, int attributes) {
        cell.putNamed(key, value, attributes);
        return this;
    }

    /** Adds the {@code arguments} and {@code caller} that sloppy functions have of their own in older engines. */
    public ObjectTemplate withLegacyProperties() {
        for (LegacyProperty property : LegacyProperty.values()) {
            cell.putNamed(property.key(), Property.deferred(property, 0), 0);
        }
        return this;
    }
}
