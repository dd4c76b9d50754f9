package org.shaderules.wgsl;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.function.IntFunction;
import org.eclipse.collections.api.factory.primitive.IntLists;
import org.eclipse.collections.api.list.primitive.MutableIntList;
import org.shaderules.ir.Origin;

/** Turns an offset in a text into a place. The lines are counted when the first place is asked for. */
final class Lines implements IntFunction<Origin> {
    private final byte[] text;
    private final MutableIntList starts = IntLists.mutable.empty();
    private final MutableIntList ends = IntLists.mutable.empty();

    Lines(byte[] text) {
        this.text = text;
    }

    @Override
    public Origin apply(int offset) {
        if (starts.isEmpty()) {
            count();
        }
        int found = starts.binarySearch(offset);
        int line = Math.max(0, found >= 0 ? found : -found - 2);
        int start = starts.get(line);
        String before = new String(text, start, Math.max(0, offset - start), UTF_8);
        return new Origin(
                "",
                line + 1,
                before.codePointCount(0, before.length()) + 1,
                new String(text, start, ends.get(line) - start, UTF_8));
    }

    private void count() {
        int at = Characters.beginning(text);
        starts.add(at);
        while (at < text.length) {
            int width = Characters.lineBreak(text, at);
            if (width > 0) {
                ends.add(at);
                starts.add(at + width);
            }
            at += Math.max(1, width);
        }
        ends.add(text.length);
    }
}
