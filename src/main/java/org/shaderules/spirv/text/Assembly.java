package org.shaderules.spirv.text;

import java.util.Arrays;
import org.eclipse.collections.api.map.primitive.IntObjectMap;
import org.shaderules.ir.Origin;

/** An assembled module, and what ties it to its text. */
public final class Assembly {
    private final int[] words;
    private final IntObjectMap<String> names;
    private final Listing listing;
    private final int[] offsets;
    private final int[] positions;
    private final boolean commented;

    Assembly(
            int[] words,
            IntObjectMap<String> names,
            Listing listing,
            int[] offsets,
            int[] positions,
            boolean commented) {
        this.commented = commented;
        this.words = words;
        this.names = names;
        this.listing = listing;
        this.offsets = offsets;
        this.positions = positions;
    }

    /** The module, header included. The array is not copied. */
    public int[] words() {
        return words;
    }

    /** Whether the text has comments, beyond its header, which the words cannot keep. */
    public boolean commented() {
        return commented;
    }

    /** How the author spelled each id, without the {@code %}. */
    public IntObjectMap<String> names() {
        return names;
    }

    /** Where the instruction was written that holds this word; for the header, the first one. */
    public Origin origin(int wordOffset) {
        int found = Arrays.binarySearch(offsets, wordOffset);
        return listing.origin(positions[found < 0 ? Math.max(0, ~found - 1) : found]);
    }
}
