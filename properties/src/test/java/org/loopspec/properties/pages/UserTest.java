package org.loopspec.properties.pages;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.loopspec.properties.pages.Pages.assertAlwaysPrints;
import static org.loopspec.properties.pages.Pages.outputs;
import static org.loopspec.properties.pages.Pages.page;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.loopspec.Loopspec;
import org.loopspec.Refusal;
import org.loopspec.runtime.engine.UserAction;

/** A user who types, and one who does not wait. */
class UserTest {
    @Test
    void eachKeyFiresItsEventsAndLeavingTheFieldCommitsIt() {
        String script =
                "for (const type of ['focus', 'keydown', 'keypress', 'beforeinput', 'input', 'keyup', 'change', 'blur'])"
                        + " q.addEventListener(type, (e) => console.log(type, e.key ?? '-', q.value))";
        assertAlwaysPrints(
                page("<input id=q value=x><button id=b></button>", script)
                        .typing("#q", "a")
                        .thenClicking("#b"),
                "focus - x",
                "keydown a x",
                "keypress a x",
                "beforeinput - x",
                "input - xa",
                "keyup a xa",
                "change - xa",
                "blur - xa");
    }

    @Test
    void aKeyMayBeCanceledEraseOrSubmit() {
        String script = "q.onkeydown = (e) => e.key !== 'x'; q.form.onsubmit = () => (console.log(q.value), false)";
        assertAlwaysPrints(page("<form><input id=q maxlength=3></form>", script).typing("#q", "axb\bcde\n"), "acd");
    }

    @Test
    void onlyAnImpatientUserClicksBeforeTheLastClickIsDealtWith() {
        String script = "const it = b; it.onclick = () => { console.log('click');"
                + " setTimeout(() => { console.log('done'); it.remove(); }, 50); }";
        Loopspec twice = page("<button id=b></button>", script).clicking("#b", "#b");
        assertEquals(
                Set.of(List.of("click", "done"), List.of("click", "click", "done", "done")),
                outputs(twice.impatient()));
        assertThrows(Refusal.class, twice::run);
    }

    @Test
    void anImpatientUserCanGetAStaleResponse() {
        String script = "q.oninput = async () => { const asked = q.value; await fetch('data:,'); console.log(asked); }";
        Loopspec search = page("<input id=q>", script).typing("#q", "ab");
        assertAlwaysPrints(search, "a", "ab");
        assertEquals(Set.of(List.of("a", "ab"), List.of("ab", "a")), outputs(search.impatient()));
    }

    @Test
    void aSelectorEndsAtTheFirstEqualsSignOutsideItsBrackets() {
        assertEquals(new UserAction("[name=q]", "a=b"), UserAction.typing("[name=q]=a=b"));
        assertThrows(Refusal.class, () -> UserAction.typing("[name=q]"));
    }

    @Test
    void typingIntoAnythingButAFieldIsRefused() {
        Refusal refusal = assertThrows(Refusal.class, page("<p id=p>a</p>", "").typing("#p", "a")::run);
        assertEquals("cannot type into '#p': p#p is not a text field", refusal.getMessage());
    }
}
