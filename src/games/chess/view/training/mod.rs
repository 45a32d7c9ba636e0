//! The screens for puzzles and for lessons.

mod capture_board;
mod lesson_list;
mod lessons;
mod puzzle_file;
mod puzzle_modes;
mod puzzles;
#[cfg(test)]
mod tests;

pub(super) fn plugin(app: &mut bevy::app::App) {
    app.add_plugins((puzzles::plugin, lessons::plugin));
}
