package org.shaderules.source;

/** {@code base[index]}. */
public final class Index extends Access {
    public Index(Expression base, Expression index) {
        add(base);
        add(index);
    }

    private Index() {}

    public Expression index() {
        return operand(lastChild);
    }

    /** How many elements, columns or components there are to pick from; -1 if no constant says. */
    public int size() {
        Type container = container();
        if (container instanceof ArrayType array) {
            return array.length();
        }
        return container instanceof VectorType vector
                ? vector.size()
                : container instanceof MatrixType matrix ? matrix.columns() : -1;
    }

    /** Whether it picks from the last member of a storage buffer, whose length the shader can ask for. */
    public boolean runtimeSized() {
        if (!(container() instanceof ArrayType array) || array.length() >= 0 || array.size() != null) {
            return false;
        }
        Variable storage = Places.storage(this);
        return shader().wgsl() || (storage != null && storage.space() == Space.STORAGE && !picksResource());
    }

    /** Whether it picks a texture, a sampler or a buffer out of an array of them. */
    public boolean picksResource() {
        return type() instanceof OpaqueType opaque
                ? !opaque.name().equals("atomic")
                : type() instanceof Struct struct
                        && struct.form() == Struct.Form.BLOCK
                        && base() instanceof Reference array
                        && array.target().space() != Space.INPUT
                        && array.target().space() != Space.OUTPUT;
    }

    private Type container() {
        return base().type() instanceof PointerType pointer ? pointer.pointee() : base().type();
    }

    @Override
    protected SourceNode blank() {
        return new Index();
    }
}
