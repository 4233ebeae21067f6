package org.loopspec.loop;

/** A callback that is only a name. */
public record Named(String name) implements Callback {
    public static final Named A = new Named("a");
    public static final Named B = new Named("b");

    @Override
    public Label label() {
        return new Label("job", name, Place.HOST);
    }
}
