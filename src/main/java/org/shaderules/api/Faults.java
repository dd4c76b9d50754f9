package org.shaderules.api;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import org.shaderules.engine.sets.RuleFault;
import org.shaderules.engine.sets.UsageFault;
import org.shaderules.ir.Fault;

/** The library's edge: whatever goes wrong inside leaves as a {@link ShaderulesException}. */
final class Faults {
    private Faults() {}

    interface Work<T> {
        T run() throws IOException;
    }

    /** @param name the file being worked on, or empty */
    static <T> T translating(String name, Work<T> work) {
        try {
            return work.run();
        } catch (ShaderulesException e) {
            throw e;
        } catch (UsageFault fault) {
            throw new UsageException(Place.of(fault.origin(), ""), reason(fault));
        } catch (RuleFault fault) {
            throw new RuleException(Place.of(fault.origin(), name), reason(fault), fault.getCause());
        } catch (Fault fault) {
            throw new ShaderException(Place.of(fault.origin(), name), reason(fault), fault);
        } catch (NoSuchFileException e) {
            throw new ShaderException(Place.inFile(name), "no such file", e);
        } catch (AccessDeniedException e) {
            throw new ShaderException(Place.inFile(name), "permission denied", e);
        } catch (IOException e) {
            throw new ShaderException(Place.inFile(name), reason(e), e);
        } catch (StackOverflowError e) {
            throw new ShaderException(
                    Place.inFile(name), "it nests too deeply for this thread's stack; raise that with -Xss", null);
        } catch (OutOfMemoryError e) {
            throw new ShaderException(Place.inFile(name), "out of memory; raise the Java heap with -Xmx", null);
        } catch (RuntimeException | LinkageError | AssertionError e) {
            throw new ShaderException(Place.inFile(name), "internal error, please report it: " + e + thrower(e), e);
        }
    }

    private static String reason(Exception e) {
        return String.valueOf(e.getMessage());
    }

    private static String thrower(Throwable e) {
        for (StackTraceElement frame : e.getStackTrace()) {
            if (frame.getClassName().startsWith("org.shaderules.")) {
                return " in " + frame.getFileName() + ":" + frame.getLineNumber();
            }
        }
        return "";
    }
}
