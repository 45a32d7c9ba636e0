//! The window and the browser page: what all games' views share.

pub mod art;
pub mod board;
mod engine;
pub mod errand;
pub mod frame;
pub mod kit;
pub mod lens;
pub mod nav;
pub mod online;
mod pacing;
pub mod platform;
pub mod probe;
mod render;
pub mod screens;
mod shell;
pub mod sound;
pub mod stage;
pub mod table;
#[cfg(test)]
pub mod tests;
pub mod theme;
mod typing;

#[cfg(target_arch = "wasm32")]
pub use platform::run_in_browser;
#[cfg(not(target_arch = "wasm32"))]
pub use platform::run_in_window;
pub use shell::Shell;

use crate::store::Library;
use bevy::prelude::*;
use bevy_egui::EguiPlugin;

/// The whole app, on a real window.
fn run(window: Window, library: Library, start: nav::Nav, probe: bool) -> AppExit {
    let mut app = App::new();
    engine::add(&mut app, window);
    app.add_plugins((pacing::plugin, sound::output_plugin, platform::plugin));
    build(&mut app, library, start, probe);
    app.run()
}

/// All that needs no display and no speaker, which is what the headless tests run.
fn build(app: &mut App, library: Library, start: nav::Nav, probe: bool) {
    app.insert_non_send(library)
        .insert_resource(start)
        .insert_resource(probe::Probe::new(probe))
        .add_plugins((
            EguiPlugin { bindless_mode_array_size: None },
            render::quick_egui,
            frame::plugin,
            shell::plugin,
            nav::plugin,
            theme::plugin,
        ))
        .add_plugins((
            stage::plugin,
            typing::plugin,
            probe::plugin,
            screens::plugin,
            online::plugin,
            crate::games::plugin,
        ));
}
