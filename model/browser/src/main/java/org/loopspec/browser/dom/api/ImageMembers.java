package org.loopspec.browser.dom.api;

import java.util.List;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import org.loopspec.browser.dom.loading.Image;
import org.loopspec.browser.dom.loading.ImageSize;
import org.loopspec.browser.dom.tree.Attributes;
import org.loopspec.browser.dom.tree.Mark;
import org.loopspec.browser.dom.tree.Mutations;
import org.loopspec.browser.dom.tree.Node;
import org.loopspec.browser.dom.tree.Nodes;
import org.loopspec.js.Bool;
import org.loopspec.js.Intrinsic;
import org.loopspec.js.Num;
import org.loopspec.js.Value;
import org.loopspec.runtime.engine.Embedding;

/** {@code HTMLImageElement}, and the legacy constructors {@code Image} and {@code Option}. */
public final class ImageMembers {
    public static final Intrinsic IMAGE = factory("Image", "HTMLImageElement", ImageMembers::image);
    public static final Intrinsic OPTION = factory("Option", "HTMLOptionElement", ImageMembers::option);

    private ImageMembers() {}

    static void declare(Members m) {
        m.getter("complete", img -> {
            Image image = Image.of(img);
            if (image != null
                    && !image.isComplete()
                    && img.attributeOrEmpty("src").startsWith("data:")) {
                Embedding.of(img.vm()).sampled("whether an image from a data: URL is complete at once");
            }
            return Bool.of(image == null || image.isComplete());
        });
        m.getter("naturalWidth", img -> natural(img, ImageSize::width));
        m.getter("naturalHeight", img -> natural(img, ImageSize::height));
        m.method("decode", 0, call -> Image.decode(call.self()));
        for (String side : List.of("width", "height")) {
            m.accessor(
                    side,
                    img -> shown(img, side),
                    call -> Attributes.set(
                            call.self(), side, Long.toString(call.vm().toUint32(call.get(0)))));
        }
    }

    private static Value natural(Node img, ToIntFunction<ImageSize> side) {
        Image image = Image.of(img);
        ImageSize size = image == null ? null : image.size();
        if (size == null) {
            return Num.of(0);
        }
        return size.width() == 0 ? new UnknownNumber("the size of " + img.label()) : Num.of(side.applyAsInt(size));
    }

    private static Value shown(Node img, String side) {
        if (img.isInPage() || !img.attributeOrEmpty(side).matches("\\d{0,9}")) {
            return new UnknownNumber(side + " of " + img.label() + ", which needs layout,");
        }
        return img.attributeOrEmpty(side).isEmpty()
                ? natural(img, side.equals("width") ? ImageSize::width : ImageSize::height)
                : Num.of(Integer.parseInt(img.attributeOrEmpty(side)));
    }

    private static Intrinsic factory(String name, String interfaceName, Function<Call, Node> maker) {
        return Intrinsic.of(
                name,
                d -> d.constructor(
                        name,
                        0,
                        Interfaces.prototype(interfaceName),
                        (vm, args) ->
                                maker.apply(new Call(vm, args, interfaceName)).object()));
    }

    private static Node image(Call call) {
        Node img = Nodes.element(call.currentDocument(), "img");
        for (int i = 0; i < 2 && !call.get(i).isUndefined(); i++) {
            Attributes.set(
                    img, i == 0 ? "width" : "height", Long.toString(call.vm().toUint32(call.get(i))));
        }
        return img;
    }

    private static Node option(Call call) {
        Node option = Nodes.element(call.currentDocument(), "option");
        Mutations.replaceAll(option, call.optionalText(0));
        Attributes.set(option, "value", call.get(1).isUndefined() ? null : call.text(1));
        Attributes.set(option, "selected", call.flag(2) ? "" : null);
        option.mark(Mark.CHECKED, call.flag(3));
        return option;
    }
}
