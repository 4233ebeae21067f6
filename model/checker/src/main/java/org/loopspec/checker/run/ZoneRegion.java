package org.loopspec.checker.run;

import org.loopspec.explorer.Key;
import org.loopspec.explorer.Region;
import org.loopspec.loop.time.Outline;

/** A state's zone, and the fingerprint of all the rest of it. */
public record ZoneRegion(Key family, Outline outline) implements Region {
    public ZoneRegion watchedAt(int monitor) {
        return monitor == 0 ? this : new ZoneRegion(new Key(family.high(), family.low() + monitor), outline);
    }

    @Override
    public boolean includes(Region other) {
        return outline.includes(((ZoneRegion) other).outline);
    }
}
