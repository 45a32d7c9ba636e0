//! The parts of Bevy that the app uses. `DefaultPlugins` would link the rest into the download too.

use super::render;
use bevy::{
    a11y::AccessibilityPlugin,
    app::PanicHandlerPlugin,
    camera::CameraPlugin,
    diagnostic::FrameCountPlugin,
    input::InputPlugin,
    prelude::*,
    render::{RenderPlugin, settings::RenderCreation},
    state::app::StatesPlugin,
    time::TimePlugin,
    winit::WinitPlugin,
};

/// Adds what needs neither the display nor the graphics device.
pub fn add_core(app: &mut App, window: Window) {
    #[cfg(not(target_arch = "wasm32"))]
    app.add_plugins((
        bevy::log::LogPlugin { level: bevy::log::Level::ERROR, filter: String::new(), ..default() },
        bevy::app::TerminalCtrlCHandlerPlugin,
    ));
    app.add_plugins((PanicHandlerPlugin, TaskPoolPlugin::default(), FrameCountPlugin, TimePlugin, TransformPlugin))
        .add_plugins((InputPlugin, StatesPlugin))
        .add_plugins(WindowPlugin { primary_window: Some(window), close_when_requested: false, ..default() })
        .add_plugins((AccessibilityPlugin, AssetPlugin::default()));
}

/// Opens the display, waits for the `device`, and adds the renderer.
pub fn add_display(app: &mut App, device: impl FnOnce() -> RenderCreation) {
    app.add_plugins(WinitPlugin::default())
        // The app sleeps between presses, so nothing would draw a pipeline that was ready later.
        .add_plugins(RenderPlugin { render_creation: device(), synchronous_pipeline_compilation: true, ..default() })
        .add_plugins((ImagePlugin::default(), render::meshes, CameraPlugin, render::flat_pipeline, render::sprites))
        .add_plugins(render::egui);
}
