package org.loopspec.runtime.wording;

import org.loopspec.loop.Agents;
import org.loopspec.loop.BindingChoice;
import org.loopspec.loop.BrowserPolicy;
import org.loopspec.loop.Callback;
import org.loopspec.loop.Choice;
import org.loopspec.loop.ClockChoice;
import org.loopspec.loop.Event;
import org.loopspec.loop.Label;
import org.loopspec.loop.LoopChoice;

/** Words each option of a choice as a clause, such as "fs.stat (line 3) finishes next". */
public final class ChoiceWording {
    private ChoiceWording() {}

    public static String of(Event.Chose chose) {
        return of(chose.choice(), chose.option());
    }

    public static String of(Choice choice, int option) {
        if (choice instanceof ClockChoice clock) {
            return ClockWording.of(clock.question(), clock.options().get(option).number());
        }
        return choice instanceof LoopChoice loop ? ofRule(loop, option) : ofBinding((BindingChoice) choice, option);
    }

    private static String ofRule(LoopChoice choice, int option) {
        boolean yes = option == 1;
        if (choice instanceof LoopChoice.NextIo io) {
            return option < io.count()
                    ? among(io.request(option), io.requests()) + " finishes next"
                    : nothing(io.poll());
        } else if (choice instanceof LoopChoice.SkipsDrain) {
            return "the check phase " + (yes ? "skips" : "begins with") + " its drain";
        } else if (choice instanceof LoopChoice.ReportsLateWork) {
            return "work that a socket's callback started " + (yes ? "can report in the same poll" : "waits a turn");
        } else if (choice instanceof LoopChoice.MissesVisit late) {
            return text(late.message()) + " arrives " + (yes ? "just after" : "before") + " poll visits its port";
        } else if (choice instanceof LoopChoice.NextThread next) {
            LoopChoice.NextThread.Turn turn = next.turns().get(option);
            return (turn.agent() == Agents.MAIN ? "the main thread" : "worker " + turn.agent())
                    + (turn.sends() ? " is heard next" : " moves next");
        } else if (choice instanceof LoopChoice.NextTask next) {
            LoopChoice.Contender task = next.tasks().get(option);
            return among(task, next.tasks()) + inAgent(task.agent()) + " comes next";
        } else if (choice instanceof LoopChoice.KeepsPace pace) {
            return text(pace.tick().callback()) + (yes ? " keeps its pace" : " is set again after its callback");
        } else if (choice instanceof LoopChoice.Stalled stalled) {
            return text(stalled.interval()) + (yes ? " was" : " was not") + " set well before the timers after it";
        } else if (choice instanceof LoopChoice.CloseDrops) {
            return "closing a port " + (yes ? "drops" : "keeps") + " its messages";
        } else if (choice instanceof LoopChoice.Follows follows) {
            return ofPolicy(follows.policy(), yes);
        }
        throw unworded(choice);
    }

    private static String nothing(LoopChoice.Poll poll) {
        return switch (poll) {
            case BLOCKED -> "a timer is due before any I/O finishes";
            case NOT_BLOCKED -> "no I/O has finished yet";
            case UNDER_WAY -> "no more I/O has finished yet";
        };
    }

    private static String ofPolicy(BrowserPolicy policy, boolean yes) {
        return switch (policy) {
            case UNDISPLAYED_FRAMES_RENDER -> "iframes that are not displayed get " + (yes ? "frames" : "no frames");
            case BACKGROUND_TABS_RENDER -> "background tabs get " + (yes ? "frames" : "no frames");
            case A_TURN_FOR_EACH_MESSAGE ->
                "a port that has had its turn lines up once" + (yes ? " for each message" : "");
            case TIMESTAMPS_ARE_EARLY ->
                "a frame's timestamp is " + (yes ? "earlier than its task" : "the start of its task");
            case CLAMPS_EARLY -> "nested timers are clamped from the " + (yes ? "fifth" : "seventh");
            case THENABLES_INHERIT ->
                "scheduler.yield() in a thenable inherits " + (yes ? "the task's priority" : "nothing");
            case NULL_BODY_NEEDS_A_TASK -> "a null body is read " + (yes ? "in a task" : "at once");
            case PARSES_INSTRUCTIONS ->
                "<?name data?> is parsed as " + (yes ? "a processing instruction" : "a comment");
            case FOLLOWS_LINKS_LATER -> "a link is followed " + (yes ? "in a later task" : "at once");
            case BLOCKS_POP_UPS -> "a pop-up that no click asked for is " + (yes ? "blocked" : "allowed");
        };
    }

    private static String ofBinding(BindingChoice choice, int option) {
        boolean yes = option == 1;
        if (choice instanceof BindingChoice.Race race) {
            return ofRace(race, option);
        } else if (choice instanceof BindingChoice.Segments segments) {
            return (segments.writes() - option) + " of " + segments.writes()
                    + " writes have arrived when the socket is read";
        } else if (choice instanceof BindingChoice.InputChunk chunk) {
            return (chunk.most() - option) + " of " + chunk.most() + " bytes have arrived on standard input";
        } else if (choice instanceof BindingChoice.BodyIsLate) {
            return "the body of a response comes " + (yes ? "after" : "with") + " its headers";
        } else if (choice instanceof BindingChoice.Restyles restyles) {
            return "style is " + (yes ? "" : "not ") + "recalculated " + restyles.when();
        } else if (choice instanceof BindingChoice.JoinsLate) {
            return "a worker's channel starts to listen " + (yes ? "late" : "at once");
        } else if (choice instanceof BindingChoice.HoldsDown hold) {
            return "the user " + (yes ? "holds down " : "lets go of ") + hold.what() + (yes ? "" : " at once");
        } else if (choice instanceof BindingChoice.ImageFails image) {
            return "the image " + image.url() + (yes ? " fails to load" : " loads");
        } else if (choice instanceof BindingChoice.IdlePeriodIsShort) {
            return "the idle period is " + (yes ? "short" : "whole");
        } else if (choice instanceof BindingChoice.Declines confirm) {
            return "the user " + (yes ? "declines" : "accepts") + " \"" + confirm.question() + "\"";
        } else if (choice instanceof BindingChoice.Fraction) {
            return "the clock is " + option + "/4 ms past a whole millisecond";
        } else if (choice instanceof BindingChoice.OneOf pick) {
            return new Label("oneOf()", "", pick.place()).text() + " gives "
                    + pick.values().get(option);
        } else if (choice instanceof BindingChoice.RandomValue random) {
            String value = option == 0 ? String.valueOf(random.middle()) : yes ? "about 0" : "almost 1";
            return new Label("Math.random()", "", random.place()).text() + " gives " + value;
        }
        throw unworded(choice);
    }

    private static String ofRace(BindingChoice.Race race, int option) {
        String beats = switch (race.resource()) {
            case DISK, MODULE -> " reaches the disk before ";
            case DESCRIPTOR -> " reaches the table of descriptors before ";
            case BUFFER -> " uses the buffer before ";
        };
        return option == race.callOption()
                ? race.call() + beats + race.rivals().get(0).detailed()
                : race.rivals().get(option - race.firstRivalOption()).detailed() + beats + race.call();
    }

    static String text(Callback callback) {
        return callback.label().text();
    }

    static String task(Callback callback, int agent) {
        return text(callback) + inAgent(agent);
    }

    private static String inAgent(int agent) {
        return agent == Agents.MAIN ? "" : " in agent " + agent;
    }

    /** A callback that reads like another is told from it by its file, its caller and its argument. */
    private static String among(LoopChoice.Contender contender, Iterable<LoopChoice.Contender> all) {
        Label label = contender.callback().label();
        for (LoopChoice.Contender other : all) {
            Label theirs = other.callback().label();
            if (theirs.place().line() == label.place().line()
                    && theirs.kind().equals(label.kind())
                    && !theirs.equals(label)) {
                return inFull(label);
            }
        }
        return label.text();
    }

    private static String inFull(Label label) {
        return label.text(place -> place.file().substring(place.file().lastIndexOf('/') + 1) + ":" + place.line());
    }

    static IllegalArgumentException unworded(Object choice) {
        return new IllegalArgumentException(
                "no wording for " + choice.getClass().getSimpleName());
    }
}
