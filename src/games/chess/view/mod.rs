//! How chess looks and is played.

mod analysis;
mod arrows;
mod board;
#[cfg(test)]
mod computer_tests;
mod extra;
mod menus;
mod moves;
mod opening_name;
mod opponents;
mod options;
mod pieces;
mod play;
mod play_from_here;
mod playout;
mod promotion;
mod seats;
mod solving;
mod speech;
mod squares;
mod task_panel;
#[cfg(test)]
mod tests;
mod training;
mod typed_move;

#[cfg(test)]
pub use play::ChessView;

pub fn plugin(app: &mut bevy::app::App) {
    app.add_plugins((
        play::plugin,
        analysis::plugin,
        play_from_here::plugin,
        training::plugin,
        pieces::plugin,
        typed_move::plugin,
    ));
}
