package org.shaderules.engine;

/** After which sets the edited functions are checked. */
public enum Verification {
    NEVER,
    AFTER_USERS_RULES,
    ALWAYS
}
