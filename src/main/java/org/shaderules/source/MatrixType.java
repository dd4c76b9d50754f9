package org.shaderules.source;

import java.util.Objects;

/** Two to four column vectors. There is one instance of each, so {@code ==} compares them too. */
public final class MatrixType implements Type {
    private static final MatrixType[] ALL = new MatrixType[Scalar.values().length * 9];

    static {
        for (Scalar scalar : Scalar.values()) {
            for (int columns = 2; columns <= 4; columns++) {
                for (int rows = 2; rows <= 4; rows++) {
                    ALL[slot(scalar, columns, rows)] = new MatrixType(VectorType.of(scalar, rows), columns);
                }
            }
        }
    }

    private final VectorType column;
    private final int columns;

    private MatrixType(VectorType column, int columns) {
        this.column = column;
        this.columns = columns;
    }

    public static MatrixType of(Scalar scalar, int columns, int rows) {
        return ALL[slot(scalar, columns, rows)];
    }

    private static int slot(Scalar scalar, int columns, int rows) {
        return VectorType.slot(scalar, rows) * 3 + Objects.checkIndex(columns - 2, 3);
    }

    @Override
    public Scalar scalar() {
        return column.scalar();
    }

    public VectorType column() {
        return column;
    }

    public int columns() {
        return columns;
    }

    public int rows() {
        return column.size();
    }

    @Override
    public String toString() {
        return "mat" + columns + "x" + rows() + "<" + scalar() + ">";
    }
}
