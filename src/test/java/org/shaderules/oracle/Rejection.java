package org.shaderules.oracle;

/** An oracle does not accept a shader. The message is the oracle's own. */
public final class Rejection extends AssertionError {
    private static final long serialVersionUID = 1;

    Rejection(String oracle, String message) {
        super(oracle + ": " + message.strip());
    }
}
