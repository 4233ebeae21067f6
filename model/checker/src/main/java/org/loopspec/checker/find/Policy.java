package org.loopspec.checker.find;

import org.loopspec.loop.Choice;
import org.loopspec.loop.Event;

/** Makes the choices of one run. */
interface Policy {
    int choose(Choice choice);

    void hear(Event event);
}
