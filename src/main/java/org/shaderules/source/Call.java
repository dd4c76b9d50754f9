package org.shaderules.source;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.shaderules.ir.CallSite;
import org.shaderules.ir.Internal;

/** A call to a function that the shader declares. */
public final class Call extends Invocation implements CallSite, Named {
    private final Function callee;

    /** The arguments are added as children. */
    public Call(Function callee) {
        this.callee = callee;
        setType(callee.returnType());
    }

    @Override
    public Function callee() {
        return callee;
    }

    @Override
    public @Nullable Function caller() {
        return function;
    }

    @Override
    public boolean recursive() {
        return shader().callGraph().onCycle(callee);
    }

    /** Whether the callee's one expression could be assigned in its place, with no conversion and no variable for it. */
    public boolean resultGoesStraight() {
        Expression formula = callee.formula();
        return formula != null
                && formula.type().equals(callee.returnType())
                && !formula.type().equals(OpaqueType.UNKNOWN)
                && alone()
                && !(parent instanceof Variable variable && variable.has("const"))
                && !hasOutputs()
                && !callee.has("precise");
    }

    /** Whether an argument that the callee reads and writes may be changed by a later one. */
    public boolean disturbsAnInout() {
        Footprint later = new Footprint();
        List<Expression> arguments = arguments();
        for (int i = arguments.size() - 1; i >= 0; i--) {
            Parameter parameter = callee.parameter(i);
            if (later.writes()
                    && parameter != null
                    && parameter.usage() == Mode.INOUT
                    && Footprint.of(arguments.get(i)).conflictsWith(later)) {
                return true;
            }
            arguments.get(i).all(Expression.class).forEach(later::add);
        }
        return false;
    }

    /** Whether its callee leans on a default precision that only the driver knows, and that may be another here. */
    public boolean crossesDefaultPrecision() {
        return function != null && callee.hasBody() && shader().language().losesDefaultPrecision(this);
    }

    /** Whether it passes a sampler or an image that is less precise or less coherent than its parameter. */
    public boolean passesWeakerHandle() {
        SourceNode formal = callee.parameter(0);
        for (SourceNode actual = firstChild;
                actual instanceof Expression argument && formal instanceof Parameter parameter;
                actual = actual.nextSibling) {
            if (parameter.type().opaque() && weaker(argument, parameter)) {
                return true;
            }
            formal = formal.nextSibling;
        }
        return false;
    }

    private boolean weaker(Expression handle, Parameter parameter) {
        Variable root = handle.root();
        for (Attribute qualifier : parameter.attributes()) {
            boolean orders =
                    qualifier.name().endsWith("coherent") || qualifier.name().equals("volatile");
            if (orders && root != null && !root.has(qualifier.name()) && !root.has("volatile")) {
                return true;
            }
        }
        return handle.precision() != null
                && shader().language().comparePrecision(handle, parameter, parameter.type()) < 0;
    }

    /** Whether a WGSL {@code @diagnostic} around it makes an error of something, in a module that has filters of its own. */
    public boolean underStrictFilter() {
        for (SourceNode around = shader().wgsl() ? parent : null; around != null; around = around.above()) {
            if (Filters.of(around).stream().anyMatch(filter -> "error".equals(filter.word()))) {
                return Filters.inModule(shader());
            }
        }
        return false;
    }

    /** Whether it has an {@code out} or {@code inout} argument. */
    public boolean hasOutputs() {
        for (SourceNode node = callee.parameter(0); node instanceof Parameter parameter; node = node.nextSibling) {
            if (parameter.mode() != Mode.IN) {
                return true;
            }
        }
        return false;
    }

    public String name() {
        return callee.name();
    }

    @Override
    public Mode modeOf(Expression argument) {
        Parameter parameter = callee.parameter(positionOf(argument));
        return parameter == null ? Mode.IN : parameter.mode();
    }

    /** Whether it passes two pointers into one variable, and the callee writes through one of them. */
    public boolean aliasesPointers() {
        List<Expression> pointers = arguments();
        pointers.removeIf(argument -> !(argument.type() instanceof PointerType));
        if (pointers.size() < 2) {
            return false;
        }
        for (Expression pointer : pointers) {
            Variable storage = Places.storage(pointer);
            Parameter parameter = callee.parameter(positionOf(pointer));
            if (parameter != null
                    && parameter.output()
                    && pointers.stream().anyMatch(other -> other != pointer && Places.storage(other) == storage)) {
                return true;
            }
        }
        return false;
    }

    @Override
    @Internal
    public Declaration named() {
        return callee;
    }

    @Override
    @Internal
    public int nameToken() {
        return firstToken;
    }

    @Override
    protected SourceNode blank() {
        return new Call(callee);
    }

    @Override
    public String toString() {
        return "call to " + name();
    }
}
