//! How chess looks and is played.

mod board;
mod desk;
mod look;
mod menus;
mod moves;
mod options;
mod play;
mod seats;
#[cfg(test)]
mod tests;

pub fn plugin(app: &mut bevy::app::App) {
    app.add_plugins((crate::app::table::plugin::<play::ChessView>, desk::plugin));
}
