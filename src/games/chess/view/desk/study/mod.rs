//! The analysis board: stepping through a game, and trying other moves.

mod panel;

use super::{
    advisor::{self, Advisor},
    games,
    outline::Outline,
    report::{self, Report},
    retry::Retry,
    sheets::Sheet,
};
use crate::{
    app::{
        Shell,
        board::{Input, Seating, Wish},
        frame::Timed,
        kit::{self, Cut, TOUCH},
    },
    games::chess::{
        document::Document,
        engine::Situation,
        notes::{Arrow, Notes},
        tree::{NodeId, ROOT},
        view::{
            arrows,
            board::{self, Board, Scene},
            look::Squares,
        },
    },
};
use bevy_egui::egui::{Event, Key, MouseWheelUnit, PointerButton, Rect, Ui, Vec2};
use shakmaty::{Chess, Color, Move, Position, Square};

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
    advisor: Advisor,
    report: Option<Report>,
    retry: Option<Retry>,
}

impl Default for Study {
    fn default() -> Self {
        Self {
            board: Board::new(Color::White),
            outline: Outline::default(),
            autoplay: None,
            drawing: None,
            wheel: 0.0,
            advisor: Advisor::default(),
            report: None,
            retry: None,
        }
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
    Play(Move),
    Engine,
    Review,
}

fn scene<'a>(document: &Document, position: &'a Chess) -> Scene<'a> {
    Scene::new(position, document.tree()[document.at].played, true)
}

impl Study {
    /// Returns a dialog to open.
    pub fn show(&mut self, ui: &mut Ui, document: &mut Document, shell: &mut Shell) -> Option<Sheet> {
        self.report.take_if(|report| !report.is_of(document));
        if let Some((mut retry, report)) = self.retry.take().zip(self.report.as_ref()) {
            self.retry = retry.show(ui, report, document, shell).then_some(retry);
            return None;
        }
        let mut seating = Seating::new(ui, Wish { board: Vec2::splat(1000.0), head: TOUCH, foot: (150.0, 420.0) });
        let advises = shell.settings.chess.analysis;
        let bar = advises.then(|| seating.board.cut_left(advisor::BAR));
        seating.board.min.x -= if advises { 4.0 } else { 0.0 };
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
        // A review has the engine to itself.
        if advises && self.report.as_ref().is_none_or(|report| report.review().is_some()) {
            self.advisor.think(Situation::of_node(document.tree(), document.at), shell);
        }
        commands.extend(self.panel(ui, &seating, document, advises));
        let advised = document.at;
        let sheet = commands.into_iter().filter_map(|command| self.obey(command, ui, document, shell)).last();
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
        let judged = self
            .report
            .iter()
            .filter_map(Report::review)
            .flat_map(|review| &review.moves)
            .find(|judged| judged.id == document.at);
        if let Some(bar) = bar {
            self.advisor.bar(
                ui,
                Rect::from_x_y_ranges(bar.x_range(), squares.geometry.rect.y_range()),
                self.board.near,
            );
            self.advisor
                .best()
                .filter(|_| advised == document.at)
                .inspect(|&best| arrows::paint_move(ui, &squares, best, 'B'));
        } else if let Some(&better) =
            judged.filter(|judged| judged.slip().is_some()).and_then(|judged| judged.best.first())
        {
            arrows::paint_move(ui, &squares, better, 'G');
        }
        if let Some((slip, played)) = judged.and_then(|judged| judged.slip()).zip(node.played) {
            report::badge(ui, squares.rect(board::landing(played)), slip);
        }
        sheet
    }

    /// Begins a review, or shows the one that there is.
    pub fn review(&mut self, document: &Document, shell: &mut Shell) {
        match &mut self.report {
            Some(report) => report.is_open = true,
            None if document.tree().next(ROOT).is_some() => self.report = Report::begin(document, shell),
            None => {}
        }
    }

    /// Says whether the player wants the reviewed game saved.
    pub fn attend_review(&mut self, ui: &Ui, document: &mut Document, shell: &mut Shell) -> bool {
        self.report.take_if(|report| !report.is_of(document));
        match self.report.as_mut().and_then(|report| report.attend(ui, document, shell)) {
            Some(report::Wish::Cancel) => self.report = None,
            Some(report::Wish::Retry(retry)) => self.retry = Some(*retry),
            Some(report::Wish::Save) => return true,
            None => {}
        }
        false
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
                    Key::E => Command::Engine,
                    Key::R => Command::Review,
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

    fn obey(&mut self, command: Command, ui: &Ui, document: &mut Document, shell: &mut Shell) -> Option<Sheet> {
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
            Command::Play(played) if tree.position(at).is_legal(played) => document.play(played),
            Command::Play(_) => {}
            Command::Engine => shell.settings.chess.analysis ^= true,
            Command::Review => self.review(document, shell),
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
        if ui.has_come(due) {
            (document.at, self.autoplay) = (next, Some(ui.time() + AUTOPLAY_SECONDS));
            ui.request_repaint();
        }
    }
}
