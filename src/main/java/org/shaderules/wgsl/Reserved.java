package org.shaderules.wgsl;

import java.util.Set;

/** The names that a new declaration must not have: those WGSL forbids, and those that would hide one of its types. */
final class Reserved {
    private static final Set<String> WORDS = Set.of("""
            alias break case const const_assert continue continuing default diagnostic discard else enable false fn \
            for if let loop override requires return struct switch true var while \
            NULL Self abstract active alignas alignof as asm asm_fragment async attribute auto await become \
            binding_array cast catch class co_await co_return co_yield coherent column_major common compile \
            compile_fragment concept const_cast consteval constexpr constinit crate debugger decltype delete demote \
            demote_to_helper do dynamic_cast enum explicit export extends extern external fallthrough filter final \
            finally friend from fxgroup get goto groupshared highp impl implements import inline instanceof interface \
            layout lowp macro macro_rules match mediump meta mod module move mut mutable namespace new nil noexcept \
            noinline nointerpolation non_coherent noncoherent noperspective null nullptr of operator package \
            packoffset partition pass patch pixelfragment precise precision premerge priv protected pub public \
            readonly ref regardless register reinterpret_cast require resource restrict self set shared sizeof smooth \
            snorm static static_assert static_cast std subroutine super target template this thread_local throw trait \
            try type typedef typeid typename typeof union unless unorm unsafe unsized use using varying virtual \
            volatile wgsl where with writeonly yield \
            _ atomic buffer ptr sampler sampler_comparison \
            function private workgroup uniform storage immediate read write read_write\
            """.split(" ", -1));

    private Reserved() {}

    static boolean contains(String name) {
        return WORDS.contains(name)
                || name.startsWith("__")
                || (name.startsWith("texture_") && textureType(name))
                || TypeParser.constructible(name);
    }

    private static boolean textureType(String name) {
        return name.matches("texture_((depth|storage)_)?(multisampled_)?([123]d|cube|external)(_array)?");
    }
}
