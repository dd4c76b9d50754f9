package org.shaderules.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.shaderules.engine.Observer;
import org.shaderules.engine.sets.Item;
import org.shaderules.ir.Editor;
import org.shaderules.ir.Fault;
import org.shaderules.ir.Origin;

/** Serves the settings that follow a run: it numbers the edits, tells the listener, and stops when asked to. */
final class Follower implements Observer {
    private final Input input;
    private final Document document;
    private int edits;

    Follower(Input input, Document document) {
        this.input = input;
        this.document = document;
    }

    @Override
    public boolean allowsEdit() {
        return edits < input.settings().stopAfter().orElse(Integer.MAX_VALUE);
    }

    @Override
    public void fired(Item rule, Origin place, Editor editor) {
        int number = rule.stratum().edits() ? ++edits : 0;
        Firing firing = new Firing(rule.name(), number, Place.of(place, input.name()), () -> {
            editor.settle();
            return new String(document.asText(input.format()), UTF_8);
        });
        try {
            input.settings().listener().ifPresent(listener -> listener.accept(firing));
        } catch (Fault inText) {
            throw inText;
        } catch (RuntimeException e) {
            throw new UsageException(Place.inFile(input.name()), "the listener threw " + e, e);
        }
    }
}
