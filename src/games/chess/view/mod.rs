//! How chess looks and is played.

mod analysis;
mod arrows;
mod board;
#[cfg(test)]
mod computer_tests;
mod menus;
mod moves;
mod opening_name;
mod opponents;
mod options;
mod pieces;
mod play;
mod play_from_here;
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
    app.add_plugins((play::plugin, analysis::plugin, play_from_here::plugin, pieces::plugin, typed_move::plugin));
}
