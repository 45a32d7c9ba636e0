//! How chess looks and is played.

mod analysis;
mod arrows;
mod board;
#[cfg(test)]
mod computer_tests;
mod menus;
mod moves;
mod options;
mod pieces;
mod play;
mod promotion;
mod seats;
mod speech;
mod squares;
#[cfg(test)]
mod tests;
mod typed_move;

#[cfg(test)]
pub use play::ChessView;

pub fn plugin(app: &mut bevy::app::App) {
    app.add_plugins((play::plugin, analysis::plugin, pieces::plugin, typed_move::plugin));
}
