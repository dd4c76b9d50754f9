package org.shaderules.engine;

import org.jspecify.annotations.Nullable;
import org.shaderules.ir.Fault;
import org.shaderules.ir.Origin;

/** A rule file is wrong, or one of its rules went wrong on a shader. The origin is in the rule file. */
public final class RuleFault extends Fault {
    private final transient @Nullable Origin inShader;

    RuleFault(Origin inRules, String message) {
        super(inRules, message);
        this.inShader = null;
    }

    RuleFault(Origin inRules, String message, Origin inShader, @Nullable Throwable cause) {
        super(inRules, message);
        this.inShader = inShader;
        initCause(cause);
    }

    /** The message, followed by the place in the shader if the fault arose on one. */
    public String reasonIn(String shaderName) {
        if (inShader == null) {
            return String.valueOf(getMessage());
        }
        String file = inShader.file().isEmpty() ? shaderName : inShader.file();
        String place = inShader.line() > 0
                ? ":" + inShader.line()
                : inShader.detail().isEmpty() ? "" : ", " + inShader.detail();
        return getMessage() + " (rewriting " + file + place + ")";
    }
}
