// Draws egui's triangles. Colours are made linear at the corners, so that a pixel costs little.

struct Placing {
    scale: vec2<f32>,
    offset: vec2<f32>,
}

struct Corner {
    @builtin(position) position: vec4<f32>,
    @location(0) ink: vec4<f32>,
    @location(1) uv: vec2<f32>,
    // From 0 for light ink, which pictures have too, to 1 for dark.
    @location(2) darkness: f32,
}

@group(0) @binding(0) var<uniform> placing: Placing;
@group(1) @binding(0) var picture: texture_2d<f32>;
@group(1) @binding(1) var filtering: sampler;

@vertex
fn vs_main(@location(0) point: vec2<f32>, @location(1) uv: vec2<f32>, @location(2) srgba: vec4<f32>) -> Corner {
    let curve = pow((srgba.rgb + 0.055) / 1.055, vec3(2.4));
    let ink = select(curve, srgba.rgb / 12.92, srgba.rgb < vec3(0.04045));
    let lightness = dot(srgba.rgb, vec3(0.3, 0.6, 0.1)) / max(srgba.a, 0.01);
    let darkness = 1.0 - smoothstep(0.45, 0.65, lightness);
    return Corner(vec4(point * placing.scale + placing.offset, 0.0, 1.0), vec4(ink, srgba.a), uv, darkness);
}

@fragment
fn fs_main(at: Corner) -> @location(0) vec4<f32> {
    let texel = textureSample(picture, filtering, at.uv);
    // Bevy blends in linear light, which would thin the edges of dark text.
    let thickened = texel.a * (1.75 - 0.75 * texel.a);
    return at.ink * mix(texel, vec4(thickened), at.darkness);
}
