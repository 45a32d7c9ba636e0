//! How chess looks and is played.

mod arrows;
mod board;
#[cfg(test)]
mod computer_tests;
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
