//! Turns the board's input, the wheel and autoplay's timer into commands.

use super::{Study, command::Command, layout, scene};
use crate::{
    app::{
        board::Input,
        frame::{Frame, Timed, dialog_is_open},
        pan_zoom::PanZoom,
        semantics,
        settings::ActiveOptions,
        sound::PlaySound,
        theme::Themed,
    },
    games::chess::{
        Options,
        notes::Arrow,
        view::{analysis::AnalysisBoard, arrows, board, squares::Squares},
    },
};
use bevy::prelude::{Commands, Res, ResMut};
use bevy_egui::egui::{Event, Key, MouseWheelUnit, PointerButton, Rect, Ui};

pub(super) fn read_board(
    analysis: ResMut<AnalysisBoard>,
    options: Res<ActiveOptions<Options>>,
    frame: Res<Frame>,
    mut commands: Commands,
) {
    let (ui, AnalysisBoard { document, study, .. }) = (&frame.screen_ui("study-input"), analysis.into_inner());
    let (rect, position) = (layout(ui, &options).0.board, document.tree().position(document.at));
    let squares = Squares::new(ui, rect, study.board.near);
    let (made, unused) =
        study.board.handle_input(ui, rect, &scene(document, &position, study.playout.as_ref()), options.auto_queen);
    let mut wanted = Vec::from_iter(made.map(Command::Play));
    wanted.extend(unused.into_iter().filter_map(|input| study.handle_input(ui, input, &squares)));
    wanted.extend(study.turn_wheel(ui, squares.geometry.rect));
    for command in wanted {
        commands.trigger(command);
    }
}

pub(super) fn autoplay(mut analysis: ResMut<AnalysisBoard>, frame: Res<Frame>, mut commands: Commands) {
    if let Some(ply) = analysis.study.playout.as_mut().and_then(|playout| playout.advance(&frame.ctx)) {
        semantics::announce(&frame.ctx, ply.san.to_string());
        commands.write_message(PlaySound(board::sound(ply.played, &ply.after)));
    }
    let Some(due) = analysis.study.autoplay else { return };
    if dialog_is_open(&frame.ctx) || analysis.document.tree().next(analysis.document.at).is_none() {
        analysis.study.autoplay = None;
    } else if frame.ctx.has_come(due) {
        commands.trigger(Command::AutoplayStep);
    }
}

impl Study {
    fn handle_input(&mut self, ui: &Ui, input: Input, squares: &Squares) -> Option<Command> {
        match input {
            Input::Down { .. } if self.playout.is_some() => return Some(Command::TogglePlayout),
            Input::Down { at, button: PointerButton::Secondary, .. } => self.drawing = squares.at(at),
            Input::Up { at, button: PointerButton::Secondary } => {
                let (from, to) = self.drawing.take().zip(squares.at(at))?;
                let colour = arrows::colour(ui.input(|input| input.modifiers));
                return Some(Command::ToggleArrow(Arrow { colour, from, to }));
            }
            Input::Cancel => self.drawing = None,
            Input::Key(key, modifiers) if modifiers.is_none() => {
                return Some(match key {
                    Key::ArrowLeft | Key::PageUp => Command::Previous,
                    Key::ArrowRight | Key::PageDown => Command::Next,
                    Key::ArrowUp => Command::Sideways(-1),
                    Key::ArrowDown => Command::Sideways(1),
                    Key::Home => Command::First,
                    Key::End => Command::Last,
                    Key::A => Command::ToggleAutoplay,
                    Key::F => Command::Flip,
                    Key::C => Command::Annotate,
                    Key::L => Command::SayLastMove,
                    Key::G => Command::Games,
                    Key::E => Command::ToggleEngine,
                    Key::R => Command::Review,
                    Key::N => Command::NextSlip,
                    Key::P => Command::PreviousSlip,
                    Key::S => Command::TogglePlayout,
                    Key::Delete => Command::Delete,
                    _ => return None,
                });
            }
            _ => {}
        }
        None
    }

    /// A notch of the wheel over the board is a move; so is a short stroke on a touchpad.
    fn turn_wheel(&mut self, ui: &Ui, board: Rect) -> Vec<Command> {
        let mut commands = Vec::new();
        for event in ui.input(|input| input.events.clone()) {
            // The wheel is left to zooming, panning and scrolling where those apply.
            if let Event::MouseWheel { unit, delta, modifiers, .. } = event
                && !(modifiers.command || modifiers.ctrl || ui.is_stacked() || PanZoom::of(ui).is_zoomed())
                && ui.rect_contains_pointer(board)
            {
                self.wheel += if unit == MouseWheelUnit::Point { delta.y / 50.0 } else { delta.y };
                if self.wheel.abs() >= 1.0 {
                    commands.push(if std::mem::take(&mut self.wheel) > 0.0 {
                        Command::Previous
                    } else {
                        Command::Next
                    });
                }
            }
        }
        commands
    }
}
