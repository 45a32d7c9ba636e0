// One triangle that covers the screen, under the names that Bevy's own shaders import.
#define_import_path bevy_core_pipeline::fullscreen_vertex_shader

struct FullscreenVertexOutput {
    @builtin(position) position: vec4<f32>,
    @location(0) uv: vec2<f32>,
};

@vertex
fn fullscreen_vertex_shader(@builtin(vertex_index) corner: u32) -> FullscreenVertexOutput {
    let across = select(0.0, 2.0, corner == 2u);
    let down = select(0.0, 2.0, corner == 1u);
    return FullscreenVertexOutput(vec4(2.0 * across - 1.0, 1.0 - 2.0 * down, 0.0, 1.0), vec2(across, down));
}
