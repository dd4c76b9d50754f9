// Sphere tracing of a few shapes over a chequered floor, with soft shadows and occlusion.

const STEPS = 48;
const FAR = 12.0;
const FLOOR = 0;
const SCULPTURE = 1;
const SUN = vec3f(0.48, 0.8, -0.36);

@group(0) @binding(0) var<uniform> time: f32;

fn ball(p: vec3f, radius: f32) -> f32 {
    return length(p) - radius;
}

fn box(p: vec3f, reach: vec3f) -> f32 {
    let beyond = abs(p) - reach;
    return length(max(beyond, vec3(0.0))) + min(max(beyond.x, max(beyond.y, beyond.z)), 0.0);
}

fn ring(p: vec3f, radius: f32, thickness: f32) -> f32 {
    return length(vec2(length(p.xz) - radius, p.y)) - thickness;
}

fn weld(a: f32, b: f32, seam: f32) -> f32 {
    let overlap = max(seam - abs(a - b), 0.0);
    return min(a, b) - overlap * overlap / (4.0 * seam);
}

fn turned(p: vec2f, angle: f32) -> vec2f {
    return cos(angle) * p + sin(angle) * vec2(p.y, -p.x);
}

fn nearest(at: vec3f, shape: ptr<function, i32>) -> f32 {
    let ground = at.y + 1.0;
    let p = vec3(turned(at.xz, time), at.y).xzy;
    let sculpture = weld(weld(box(p, vec3(0.5)), ball(p - vec3(0.0, 0.7, 0.0), 0.45), 0.2), ring(p, 1.0, 0.12), 0.3);
    if ground < sculpture {
        *shape = FLOOR;
        return ground;
    }
    *shape = SCULPTURE;
    return sculpture;
}

fn clearance(p: vec3f) -> f32 {
    var ignored: i32;
    return nearest(p, &ignored);
}

fn trace(origin: vec3f, along: vec3f, hit: ptr<function, vec3f>, shape: ptr<function, i32>) -> bool {
    var travelled = 0.0;
    for (var i = 0; i < STEPS && travelled < FAR; i++) {
        *hit = origin + along * travelled;
        let gap = nearest(*hit, shape);
        if gap < 0.002 {
            return true;
        }
        travelled += gap;
    }
    return false;
}

fn normalAt(p: vec3f) -> vec3f {
    let e = vec2(0.01, 0.0);
    return normalize(vec3(clearance(p + e.xyy), clearance(p + e.yxy), clearance(p + e.yyx)) - clearance(p));
}

fn shadow(origin: vec3f) -> f32 {
    var lit = 1.0;
    var travelled = 0.05;
    for (var i = 0; i < 16; i++) {
        let gap = clearance(origin + SUN * travelled);
        if gap < 0.001 {
            return 0.0;
        }
        lit = min(lit, 8.0 * gap / travelled);
        travelled += clamp(gap, 0.05, 0.4);
    }
    return lit;
}

fn paint(shape: i32, p: vec3f) -> vec3f {
    if shape == SCULPTURE {
        return vec3(0.8, 0.35, 0.2);
    }
    return vec3(0.3 + 0.3 * abs((floor(p.x) + floor(p.z)) % 2.0));
}

fn sky(along: vec3f) -> vec3f {
    return mix(vec3(0.8, 0.85, 0.9), vec3(0.25, 0.45, 0.8), max(along.y, 0.0));
}

fn shade(origin: vec3f, along: vec3f) -> vec3f {
    var hit: vec3f;
    var shape: i32;
    if !trace(origin, along, &hit, &shape) {
        return sky(along);
    }
    let normal = normalAt(hit);
    let open = saturate(clearance(hit + normal * 0.25) * 4.0);
    return paint(shape, hit) * (max(dot(normal, SUN), 0.0) * shadow(hit) + 0.3 * open * sky(normal));
}

@fragment
fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
    let ahead = normalize(vec3(uv * 2.0 - 1.0, 1.6));
    return vec4(sqrt(shade(vec3(0.0, 0.9, -3.5), vec3(ahead.x, turned(ahead.yz, -0.25)))), 1.0);
}
