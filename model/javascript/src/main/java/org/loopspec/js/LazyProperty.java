package org.loopspec.js;

/** A data property whose value a function gives when it is first read, as with V8's SetLazyDataProperty. */
public record LazyProperty(Obj holder, Key key, Value source) implements Property.Deferred, Traceable {
    /** Defines the property. One that is there already keeps its place and its attributes. */
    public void define(Vm vm) {
        Property old = vm.peekOwnProperty(holder, key);
        int attributes = old == null ? Property.PLAIN : old.attributes() | Property.WRITABLE;
        ObjectCell.put(vm, holder, key, Property.deferred(this, attributes));
    }

    @Override
    public Value read(Vm vm, Value receiver) {
        Value value = vm.call(source, Value.UNDEFINED);
        Property own = ObjectCell.property(vm, holder, key);
        if (own != null && equals(own.deferred)) {
            ObjectCell.put(vm, holder, key, Property.data(value, own.attributes()));
        }
        return value;
    }

    @Override
    public void trace(Tracer tracer) {
        tracer.value(holder);
        tracer.value(key);
        tracer.value(source);
    }
}
