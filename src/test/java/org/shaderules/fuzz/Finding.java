package org.shaderules.fuzz;

import java.util.regex.Pattern;
import org.shaderules.api.ShaderException;
import org.shaderules.api.ShaderulesException;

/** A failure of ours that the library only wrapped. */
final class Finding extends AssertionError {
    private static final Pattern INTERNAL =
            Pattern.compile("^internal error|^(?!#error).*(does not settle|raise (that|the Java heap) with -X)");

    private Finding(ShaderulesException failure, String set) {
        super("--rules " + set + ": " + failure.getMessage(), failure);
    }

    static void throwIfInternal(ShaderulesException failure, String set) {
        if (!(failure instanceof ShaderException)
                || INTERNAL.matcher(failure.reason()).find()) {
            throw new Finding(failure, set);
        }
    }
}
