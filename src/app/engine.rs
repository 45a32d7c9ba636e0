//! The parts of Bevy that the app uses. `DefaultPlugins` would link the rest into the download too.

use super::render;
use bevy::{
    a11y::AccessibilityPlugin, app::PanicHandlerPlugin, camera::CameraPlugin, diagnostic::FrameCountPlugin,
    input::InputPlugin, prelude::*, render::RenderPlugin, state::app::StatesPlugin, time::TimePlugin,
    winit::WinitPlugin,
};

pub fn add(app: &mut App, window: Window) {
    let device = render::open_device();
    #[cfg(not(target_arch = "wasm32"))]
    app.add_plugins((
        bevy::log::LogPlugin { level: bevy::log::Level::ERROR, filter: String::new(), ..default() },
        bevy::app::TerminalCtrlCHandlerPlugin,
    ));
    app.add_plugins((PanicHandlerPlugin, TaskPoolPlugin::default(), FrameCountPlugin, TimePlugin, TransformPlugin))
        .add_plugins((InputPlugin, StatesPlugin))
        .add_plugins(WindowPlugin { primary_window: Some(window), close_when_requested: false, ..default() })
        .add_plugins((AccessibilityPlugin, AssetPlugin::default(), WinitPlugin::default()))
        // The app sleeps between presses, so nothing would draw a pipeline that was ready later.
        .add_plugins(RenderPlugin { render_creation: device(), synchronous_pipeline_compilation: true, ..default() })
        .add_plugins((ImagePlugin::default(), render::meshes, CameraPlugin, render::flat_pipeline, render::sprites));
}
