// Draws Bevy's sprites, without the colour grading and tone mapping that its own shader imports.

// The first field of Bevy's `View`.
struct View {
    clip_from_world: mat4x4<f32>,
}

struct Sprite {
    // The rows of its transform.
    @location(0) x: vec4<f32>,
    @location(1) y: vec4<f32>,
    @location(2) z: vec4<f32>,
    @location(3) tint: vec4<f32>,
    @location(4) uv_offset_and_scale: vec4<f32>,
}

struct Corner {
    @builtin(position) position: vec4<f32>,
    @location(0) uv: vec2<f32>,
    @location(1) @interpolate(flat) tint: vec4<f32>,
}

@group(0) @binding(0) var<uniform> view: View;
@group(1) @binding(0) var picture: texture_2d<f32>;
@group(1) @binding(1) var filtering: sampler;

@vertex
fn vertex(@builtin(vertex_index) corner: u32, sprite: Sprite) -> Corner {
    let point = vec4(f32(corner & 1u), f32((corner & 2u) >> 1u), 0.0, 1.0);
    let world = vec4(dot(sprite.x, point), dot(sprite.y, point), dot(sprite.z, point), 1.0);
    let uv = sprite.uv_offset_and_scale.xy + point.xy * sprite.uv_offset_and_scale.zw;
    return Corner(view.clip_from_world * world, uv, sprite.tint);
}

@fragment
fn fragment(at: Corner) -> @location(0) vec4<f32> {
    return at.tint * textureSample(picture, filtering, at.uv);
}
