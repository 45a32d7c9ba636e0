// One triangle that covers the screen.

@vertex
fn fullscreen_vertex_shader(@builtin(vertex_index) corner: u32) -> @builtin(position) vec4<f32> {
    return vec4(select(-1.0, 3.0, corner == 2u), select(1.0, -3.0, corner == 1u), 0.0, 1.0);
}
