package org.shaderules.engine.sets;

import java.util.Locale;
import java.util.Optional;

/** When a rule may fire: only while no rule of an earlier stratum can. That is what makes {@code not} safe. */
public enum Stratum {
    SELECT(400),
    DERIVE(300),
    VETO(200),
    DECIDE(100),
    REWRITE(0),
    CLEANUP(-100);

    /** How far a rule's own salience may move it, so that it stays inside its stratum. */
    public static final int REACH = 49;

    private final int salience;

    Stratum(int salience) {
        this.salience = salience;
    }

    public int salience() {
        return salience;
    }

    /** Whether its rules edit the shader, as opposed to reasoning about it. */
    public boolean edits() {
        return this == REWRITE || this == CLEANUP;
    }

    public String key() {
        return name().toLowerCase(Locale.ROOT);
    }

    static Optional<Stratum> named(String key) {
        for (Stratum stratum : values()) {
            if (stratum.key().equals(key)) {
                return Optional.of(stratum);
            }
        }
        return Optional.empty();
    }
}
