package org.shaderules.source;

/** A parameter of a function or a prototype. */
public final class Parameter extends Variable {
    private final Mode mode;
    boolean requalified;

    public Parameter(String name, Kind kind, Mode mode, Type type) {
        super(name, kind, Space.FUNCTION, type);
        this.mode = mode;
    }

    public Mode mode() {
        return mode;
    }

    /** Its mode; for a pointer into a caller's locals, the mode that the function uses it in. */
    public Mode usage() {
        return localPointer() ? shader().language().useOf(this).mode() : mode;
    }

    /** Whether a statement of its function qualifies it further, as {@code precise x;} does. */
    public boolean requalified() {
        return requalified;
    }

    /** Whether the caller gets a value back through it. */
    public boolean output() {
        return usage() != Mode.IN;
    }

    /** Whether it is a pointer that the function gives to something that cannot be followed. */
    public boolean escapes() {
        return localPointer() && shader().language().useOf(this).escapes();
    }

    /** The type of the value that it passes: for a pointer, of what that points at. */
    public Type valueType() {
        return type() instanceof PointerType pointer ? pointer.pointee() : type();
    }

    /** Whether a variable can hold that value. */
    public boolean storable() {
        return shader().canStore(valueType());
    }

    private boolean localPointer() {
        return type() instanceof PointerType pointer && pointer.space() == Space.FUNCTION;
    }

    /** Whether its function may write it, or through it. */
    public boolean written() {
        return function != null && function.footprint().writesParameter(position());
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
