package org.loopspec.js;

import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The part of a cell that holds properties by key. Its shape and its contents are shared with the cell that
 * it was copied from, until they are changed.
 */
abstract sealed class NamedProperties extends Cell permits ObjectCell {
    private static final PropertyContent[] NONE = {};

    Shape shape = Shape.EMPTY;
    PropertyContent[] contents = NONE;

    @Untraced("it only says whether to copy before a change")
    private boolean ownsShape;

    @Untraced("it only says whether to copy before a change")
    private boolean ownsContents;

    NamedProperties(long epoch) {
        super(epoch);
    }

    /** Takes the properties of something that will not change again. */
    final void shareWith(NamedProperties original) {
        shape = original.shape;
        contents = original.contents;
    }

    final @Nullable Property named(Key key) {
        int position = shape.find(key);
        if (position < 0) {
            return null;
        }
        PropertyContent content = contents[position];
        return content instanceof Value value ? Property.data(value, shape.attributesAt(position)) : (Property) content;
    }

    /** The position of a writable data property, or -1. */
    final int writablePosition(Key key, @Nullable InlineCache cache) {
        int position = cache == null ? 0 : cache.position;
        if (!shape.hasAt(position, key)) {
            position = shape.find(key);
            if (position < 0) {
                return -1;
            }
            if (cache != null) {
                cache.position = position;
            }
        }
        return (shape.attributesAt(position) & Property.WRITABLE) != 0 && contents[position] instanceof Value
                ? position
                : -1;
    }

    final void putNamed(Key key, PropertyContent content, int attributes) {
        int position = shape.find(key);
        if (position < 0) {
            addNamed(key, content, attributes);
            return;
        }
        if (shape.attributesAt(position) != attributes) {
            ownShape();
            position = shape.find(key);
            shape.setAttributes(position, attributes);
        }
        setContent(position, content);
    }

    /** Adds a key that is not there. */
    final void addNamed(Key key, PropertyContent content, int attributes) {
        Shape next = shape.successor(key, attributes);
        if (next != null) {
            shape = next;
        } else {
            ownsShape &= !shape.isFull();
            ownShape();
            shape.add(key, attributes);
        }
        setContent(shape.size() - 1, content);
    }

    final void extend(Shape next, Value value) {
        shape = next;
        setContent(next.size() - 1, value);
    }

    final void setContent(int position, PropertyContent content) {
        if (contents.length == 0) {
            contents = new PropertyContent[4];
            ownsContents = true;
        } else if (!ownsContents || position == contents.length) {
            contents = Arrays.copyOf(contents, position < contents.length ? contents.length : position * 2);
            ownsContents = true;
        }
        contents[position] = content;
    }

    final void removeNamed(Key key) {
        if (shape.find(key) >= 0) {
            ownShape();
            int position = shape.find(key);
            shape.remove(position);
            setContent(position, Value.UNDEFINED);
        }
    }

    /** Makes the shape a dictionary of this cell's own, which may move its properties to other positions. */
    private void ownShape() {
        if (ownsShape) {
            return;
        }
        PropertyContent[] live = new PropertyContent[shape.size() + 1];
        int count = 0;
        for (int i = 0; i < shape.size(); i++) {
            if (shape.keyAt(i) != null) {
                live[count++] = contents[i];
            }
        }
        shape = shape.toDictionary();
        contents = live;
        ownsShape = true;
        ownsContents = true;
    }

    @Override
    public void trace(Tracer tracer) {
        for (int i = 0; i < shape.size(); i++) {
            traceAt(i, tracer);
        }
        tracer.value(null);
    }

    final void traceInAnyOrder(Tracer tracer) {
        IntStream.range(0, shape.size())
                .boxed()
                .sorted(Comparator.comparingLong(i -> shape.keyAt(i) instanceof Str name ? name.hashCode() : 0))
                .forEach(i -> traceAt(i, tracer));
        tracer.value(null);
    }

    private void traceAt(int position, Tracer tracer) {
        Key key = shape.keyAt(position);
        if (key == null) {
            return;
        }
        tracer.value(key);
        if (contents[position] instanceof Value value) {
            tracer.integer(shape.attributesAt(position));
            tracer.value(value);
        } else {
            ((Property) contents[position]).trace(tracer);
        }
    }
}
