package org.shaderules.engine.compile;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Holds the classes of users' rules. When nothing refers to it any more, they are unloaded with it. */
public final class RuleClasses extends ClassLoader {
    private final Map<String, byte[]> files = new ConcurrentHashMap<>();

    public RuleClasses() {
        this(RuleClasses.class.getClassLoader());
    }

    RuleClasses(ClassLoader parent) {
        super(parent);
    }

    /** Takes class files by their paths. */
    public void add(Map<String, byte[]> classFiles) {
        files.putAll(classFiles);
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        byte[] bytes = files.get(name.replace('.', '/') + ".class");
        if (bytes == null) {
            throw new ClassNotFoundException(name);
        }
        return defineClass(name, bytes, 0, bytes.length);
    }

    /** The Java compiler reads the facts that a base set declares this way. */
    @Override
    public @Nullable InputStream getResourceAsStream(String name) {
        byte[] bytes = files.get(name);
        return bytes == null ? super.getResourceAsStream(name) : new ByteArrayInputStream(bytes);
    }
}
