package org.shaderules.spirv;

import org.shaderules.ir.Origin;

/** Tells where a word of the input came from. */
public interface Places {
    Places BINARY = (word, what) -> Origin.described(word == 0 ? what : what + " at word " + word);

    /** {@code word} is 0 for what the input did not hold. */
    Origin origin(int word, String what);
}
