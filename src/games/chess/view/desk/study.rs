//! The analysis board: stepping through a game, and trying other moves.

use super::{arrows, games, outline::Outline, sheets::Sheet};
use crate::{
    app::{
        Shell,
        board::{Input, Seating, Wish},
        kit::{self, Button, Cut, GAP, TOUCH, Text, icon},
        theme::Themed,
    },
    games::chess::{
        document::Document,
        notes::{Arrow, Notes},
        tree::{NodeId, ROOT},
        view::{
            board::{self, Board, Scene},
            look::Squares,
            seats::{self, Seat},
        },
    },
};
use bevy_egui::egui::{Event, Key, MouseWheelUnit, PointerButton, Rect, Ui, Vec2};
use shakmaty::{Chess, Color, Position, Square};

const AUTOPLAY_SECONDS: f64 = 1.0;

pub struct Study {
    pub board: Board,
    outline: Outline,
    /// When autoplay makes its next move.
    autoplay: Option<f64>,
    /// Where an arrow that is being drawn begins.
    drawing: Option<Square>,
    /// How far the wheel has turned toward a step.
    wheel: f32,
}

impl Default for Study {
    fn default() -> Self {
        Self { board: Board::new(Color::White), outline: Outline::default(), autoplay: None, drawing: None, wheel: 0.0 }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Command {
    Show(NodeId),
    First,
    Previous,
    Next,
    Last,
    /// To the next or the previous alternative to the move that is shown.
    Sideways(isize),
    Autoplay,
    Flip,
    Annotate,
    Promote,
    Delete,
    Games,
}

fn scene<'a>(document: &Document, position: &'a Chess) -> Scene<'a> {
    Scene { position, last_move: document.tree()[document.at].played, movable: true, eager_cursor: false }
}

impl Study {
    /// Returns a dialog to open.
    pub fn show(&mut self, ui: &mut Ui, document: &mut Document, shell: &mut Shell) -> Option<Sheet> {
        let seating = Seating::new(ui, Wish { board: Vec2::splat(1000.0), head: seats::HEIGHT, foot: (150.0, 420.0) });
        let (squares, before) = (Squares::new(ui, seating.board, self.board.near), document.at);
        let (made, unused) =
            self.board.feel(ui, seating.board, &scene(document, &document.tree().position(before)), shell);
        if let Some(played) = made {
            self.autoplay = None;
            document.play(played);
        }
        let mut commands: Vec<_> =
            unused.into_iter().filter_map(|input| self.feel(ui, input, &squares, document)).collect();
        commands.extend(self.turn_wheel(ui, squares.geometry.rect));
        commands.extend(self.panel(ui, &seating, document));
        let sheet = commands.into_iter().filter_map(|command| self.obey(command, ui, document)).last();
        self.play_on(ui, document);

        let (node, position) = (&document.tree()[document.at], document.tree().position(document.at));
        if let Some(played) = node.played.filter(|_| node.parent == before && document.at != before) {
            shell.sounds.play(board::sound(played, &position));
        }
        let squares = self.board.draw(ui, seating.board, &scene(document, &position), shell);
        let pointed = ui.pointer_latest_pos().and_then(|at| squares.at(at));
        let drawing = self.drawing.zip(pointed).map(|(from, to)| Arrow {
            colour: arrows::colour(ui.input(|input| input.modifiers)),
            from,
            to,
        });
        for arrow in Notes::parse(&node.comment).arrows().into_iter().take(200).chain(drawing) {
            arrows::paint(ui, &squares, arrow);
        }
        sheet
    }

    fn feel(&mut self, ui: &Ui, input: Input, squares: &Squares, document: &mut Document) -> Option<Command> {
        match input {
            Input::Down { at, button: PointerButton::Secondary, .. } => self.drawing = squares.at(at),
            Input::Up { at, button: PointerButton::Secondary } => {
                let (from, to) = self.drawing.take().zip(squares.at(at))?;
                document.edit_notes(|notes| {
                    notes.toggle(Arrow { colour: arrows::colour(ui.input(|input| input.modifiers)), from, to })
                });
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
                    Key::A => Command::Autoplay,
                    Key::F => Command::Flip,
                    Key::C => Command::Annotate,
                    Key::G => Command::Games,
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
            if let Event::MouseWheel { unit, delta, .. } = event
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

    fn obey(&mut self, command: Command, ui: &Ui, document: &mut Document) -> Option<Sheet> {
        let (tree, at, was_playing) = (document.tree(), document.at, self.autoplay.take().is_some());
        ui.request_repaint();
        match command {
            Command::Show(id) => document.at = id,
            Command::First => document.at = ROOT,
            Command::Previous => document.at = tree[at].parent,
            Command::Next => document.at = tree.next(at).unwrap_or(at),
            Command::Last => document.at = tree.end_of(at),
            Command::Sideways(step) => {
                let siblings = &tree[tree[at].parent].children;
                let place = siblings.iter().position(|&id| id == at)?;
                document.at = siblings[(place as isize + step).rem_euclid(siblings.len() as isize) as usize];
            }
            Command::Autoplay => self.autoplay = (!was_playing).then(|| ui.time()),
            Command::Flip => self.board.near = !self.board.near,
            Command::Annotate => return Some(Sheet::annotate(document)),
            Command::Promote => document.edit().promote(at),
            Command::Delete => return (at != ROOT).then_some(Sheet::Delete),
            Command::Games => return Some(Sheet::Games(games::List::default())),
        }
        None
    }

    fn play_on(&mut self, ui: &Ui, document: &mut Document) {
        let (Some(due), Some(next)) =
            (self.autoplay, document.tree().next(document.at).filter(|_| !kit::dialog_is_open(ui)))
        else {
            self.autoplay = None;
            return;
        };
        if ui.time() >= due {
            (document.at, self.autoplay) = (next, Some(ui.time() + AUTOPLAY_SECONDS));
        }
        ui.request_repaint_after_secs((due - ui.time()).max(0.0) as f32);
    }

    fn panel(&mut self, ui: &mut Ui, seating: &Seating, document: &Document) -> Option<Command> {
        let (tree, at, mut foot) = (document.tree(), document.at, seating.foot);
        let position = tree.position(at);
        // Each side's clock is on its last move.
        let clocks = [tree[at].parent, at].map(|id| Notes::parse(&tree[id].comment).clock());
        let roomy = seating.wide && foot.height() > 330.0;
        let [far, near] = if roomy { [seating.head, foot.cut_bottom(seats::HEIGHT)] } else { seating.head.columns() };
        for (side, rect) in [(!self.board.near, far), (self.board.near, near)] {
            let name =
                tree.tag(side.fold_wb("White", "Black")).map_or_else(|| tr!(format!("chess-{side}")), String::from);
            let (to_move, start) = (position.turn() == side, &tree.start);
            Seat { side, name, clock: clocks[usize::from(!to_move)], start, position: &position, to_move }
                .put(ui, rect);
        }

        let tool =
            |message: &str, icon, enabled, command| (Button::new(tr!(message)).icon(icon).enabled(enabled), command);
        let (back, on) = (at != ROOT, tree.next(at).is_some());
        let (autoplay, sign) =
            if self.autoplay.is_some() { ("pause", icon::PAUSE) } else { ("study-autoplay", icon::PLAY) };
        let mut steps = vec![
            tool("study-first", icon::CARET_LINE_LEFT, back, Command::First),
            tool("chess-previous", icon::CARET_LEFT, back, Command::Previous),
            tool(autoplay, sign, on, Command::Autoplay),
            tool("chess-next", icon::CARET_RIGHT, on, Command::Next),
            tool("study-last", icon::CARET_LINE_RIGHT, on, Command::Last),
        ];
        let edits = vec![
            tool("study-annotate", icon::CHAT_TEXT, true, Command::Annotate),
            tool("study-promote", icon::ARROW_FAT_UP, tree.variation_of(at).is_some(), Command::Promote),
            tool("study-delete", icon::TRASH, back, Command::Delete),
            tool("chess-flip", icon::ARROWS_DOWN_UP, true, Command::Flip),
            tool("study-games", icon::LIST_NUMBERS, document.book().entries.len() > 1, Command::Games),
        ];
        let (columns, rows) = if roomy { (5, 2.0) } else { (6, 1.0) };
        steps.extend(edits.into_iter().take(if roomy { 5 } else { 1 }));
        let tools = foot.cut_bottom(rows * (TOUCH + GAP) - GAP);

        status(ui, foot.cut_top(22.0), &position, &Notes::parse(&tree[at].comment));
        foot.min.y -= GAP / 2.0;
        let pressed = self.outline.show(ui, foot, document).map(Command::Show);
        kit::toolbar(ui, tools, columns, steps).or(pressed)
    }
}

fn status(ui: &Ui, mut rect: Rect, position: &Chess, notes: &Notes) {
    if let Some(score) = notes.score() {
        let chip = rect.cut_right(70.0);
        ui.painter().rect_filled(chip, 8, ui.colours().raised);
        Text::new(score).size(15.0).bold().centred().put(ui, chip);
    }
    let words = match (position.is_check(), position.legal_moves().is_empty()) {
        (true, true) => tr!("chess-by-checkmate"),
        (false, true) => tr!("chess-by-stalemate"),
        (check, false) => {
            tr!(if check { "chess-in-check" } else { "chess-to-move" }, side = position.turn().to_string())
        }
    };
    Text::new(words).size(15.0).soft().put(ui, rect.with_min_x(rect.left() + 4.0));
}
