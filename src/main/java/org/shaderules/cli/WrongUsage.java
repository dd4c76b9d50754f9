package org.shaderules.cli;

/** The command line is at fault, not a file. */
final class WrongUsage extends RuntimeException {
    WrongUsage(String message) {
        super(message);
    }
}
