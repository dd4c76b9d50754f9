package org.shaderules.ir;

/** Something is wrong with a shader or a rule file. The message is for the user, and leaves out the place. */
public class Fault extends RuntimeException {
    private final transient Origin origin;

    public Fault(Origin origin, String message) {
        super(message);
        this.origin = origin;
    }

    public Origin origin() {
        return origin;
    }
}
