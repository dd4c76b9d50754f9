package org.shaderules.source.edit;

import org.shaderules.source.BuiltinCall;
import org.shaderules.source.Call;
import org.shaderules.source.Expression;
import org.shaderules.source.Increment;
import org.shaderules.source.Index;
import org.shaderules.source.Reference;

/** Proposes names for what edits declare. The printer adds a number to one that is taken. */
final class Naming {
    private Naming() {}

    /** For a variable that keeps the value of an expression. */
    static String ofValue(Expression value) {
        if (value instanceof Call call) {
            return suffixed(call.name(), "result");
        }
        if (value instanceof BuiltinCall call && call.effectful()) {
            return suffixed(call.name(), "result");
        }
        if (value.parent() instanceof Index element && element.index() == value) {
            return "index";
        }
        Expression old = value instanceof Increment step && !step.prefix() ? step.target() : value;
        return old instanceof Reference variable ? suffixed("old", variable.name()) : "value";
    }

    /** GLSL reserves names with two underscores in a row. */
    static String suffixed(String name, String suffix) {
        return name.endsWith("_") || suffix.startsWith("_") ? name + suffix : name + "_" + suffix;
    }
}
