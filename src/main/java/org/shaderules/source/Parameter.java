package org.shaderules.source;

/** A parameter of a function or a prototype. */
public final class Parameter extends Variable {
    private final Mode mode;

    public Parameter(String name, Kind kind, Mode mode, Type type) {
        super(name, kind, Space.FUNCTION, type);
        this.mode = mode;
    }

    public Mode mode() {
        return mode;
    }

    /** Its place among the parameters, from 0. */
    public int position() {
        int position = 0;
        for (SourceNode before = previousSibling; before instanceof Parameter; before = before.previousSibling) {
            position++;
        }
        return position;
    }

    @Override
    protected SourceNode blank() {
        return new Parameter(name, kind(), mode, type());
    }
}
