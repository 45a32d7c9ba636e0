//! Trying again, one after another, where one side went wrong. Nothing here changes the game.

use super::{AnalysisBoard, Mode, evaluation, in_mode};
use crate::{
    app::{
        board::{self, BoardLayout, LayoutRequest},
        frame::{Draw, Frame, Pass, Presses, Step},
        job::JobHandle,
        kit::{Button, Cut, TOUCH, Text, icon},
        notices::Notices,
        settings::ActiveOptions,
        sound::{PlaySound, Sound},
        stack,
        theme::Themed,
    },
    games::chess::{
        Options,
        jobs::AnalysisJob,
        line::Ply,
        notes,
        review::{Judgement, Review, ReviewedMove},
        view::{
            arrows,
            board::{Board, BoardPainter, Scene},
            promotion::Promotion,
            typed_move,
        },
    },
};
use bevy::prelude::{App, Commands, Event, IntoScheduleConfigs, MessageWriter, On, Res, ResMut};
use bevy_egui::egui::{Ui, Vec2};
use shakmaty::{Chess, Color, Move, Position};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(execute).add_systems(
        Pass,
        (
            read_board.in_set(Step::Input).run_if(in_mode(Mode::Retry)),
            check_try.in_set(Step::React).run_if(in_mode(Mode::Retry)),
            draw.in_set(Draw::Screen).run_if(in_mode(Mode::Retry)),
        ),
    );
}

#[derive(Event, Clone, Copy)]
enum Command {
    Try(Move),
    Promote(Promotion),
    ShowAnswer,
    Next,
    Close,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Asking,
    Checking(Move),
    Wrong(Move),
    Right(Move),
    Shown,
}

pub struct Retry {
    /// The places of the slips among the review's moves.
    slips: Vec<usize>,
    done: usize,
    state: State,
    board: Board,
    job: JobHandle<AnalysisJob>,
}

impl Retry {
    /// Mistakes and blunders; if there were none, inaccuracies.
    pub fn of(review: &Review, side: Color) -> Option<Self> {
        let from = |mildest| {
            let is_one = |reviewed: &ReviewedMove| {
                reviewed.side() == side && reviewed.judgement() >= Some(mildest) && !reviewed.best.is_empty()
            };
            Some((0..review.moves.len()).filter(|&index| is_one(&review.moves[index])).collect::<Vec<_>>())
                .filter(|slips| !slips.is_empty())
        };
        let slips = from(Judgement::Mistake).or_else(|| from(Judgement::Inaccuracy))?;
        Some(Self { slips, done: 0, state: State::Asking, board: Board::new(side), job: JobHandle::default() })
    }

    fn accepts_moves(&self) -> bool {
        matches!(self.state, State::Asking | State::Wrong(_))
    }

    /// The move that is being tried again.
    fn slip<'a>(&self, review: &'a Review) -> &'a ReviewedMove {
        &review.moves[self.slips[self.done]]
    }

    /// The move that has been made on the board, and not taken back as wrong.
    fn tried(&self) -> Option<Move> {
        match self.state {
            State::Checking(tried) | State::Right(tried) => Some(tried),
            State::Asking | State::Wrong(_) | State::Shown => None,
        }
    }

    pub fn shown_position(&self, review: &Review) -> Chess {
        let before = self.slip(review).before.position();
        self.tried().map_or_else(|| before.clone(), |tried| Ply::new(before, tried).after)
    }

    /// Returns the command of the button that was pressed.
    fn panel(&self, ui: &Ui, layout: &BoardLayout, reviewed: &ReviewedMove) -> Option<Command> {
        let mut command = None;

        let (mut head, mut foot, colours) = (layout.head, layout.foot, ui.colours());
        if Button::new(tr!("close")).icon(icon::X).put(ui, head.cut_right(TOUCH)) {
            command = Some(Command::Close);
        }
        Text::new(tr!("review-retry-count", number = self.done + 1, all = self.slips.len()))
            .size(20.0)
            .bold()
            .put(ui, head);
        let (best, sign) = (
            reviewed.best_san().unwrap_or_default(),
            reviewed.judgement().map(|slip| notes::sign(slip.glyph())).unwrap_or_default(),
        );
        let name = |tried| Ply::new(reviewed.before.position(), tried).san.to_string();
        let (words, ink) = match self.state {
            State::Asking => (tr!("review-retry-find", san = format!("{}{sign}", reviewed.san)), colours.text),
            State::Checking(_) => (tr!("chess-thinking"), colours.soft),
            State::Wrong(tried) => (tr!("review-retry-wrong", san = name(tried)), colours.danger),
            State::Right(tried) if tried == reviewed.best[0] => (tr!("review-retry-best", san = best), colours.good),
            State::Right(tried) => (tr!("review-retry-good", san = name(tried), best = best), colours.good),
            State::Shown => (tr!("review-retry-answer", best = best), colours.text),
        };
        let text = Text::new(words).size(18.0).bold().ink(ink).centred().live();
        let [answer, next] = if ui.is_stacked() {
            text.stack(ui);
            board::zoom_button(ui);
            [(); 2].map(|()| stack::row(ui, Button::HEIGHT))
        } else {
            let places = foot.cut_bottom(Button::HEIGHT).columns();
            text.put(ui, foot);
            places
        };
        let is_solved = matches!(self.state, State::Right(_) | State::Shown);
        if Button::new(tr!("review-retry-show")).icon(icon::LIGHTBULB).enabled(!is_solved).put(ui, answer) {
            command = Some(Command::ShowAnswer);
        }
        let on = Button::new(tr!(if self.done + 1 < self.slips.len() { "chess-next" } else { "review-retry-done" }));
        let on = if is_solved { on.primary() } else { on };
        if on.put(ui, next) {
            command = Some(Command::Next);
        }
        command
    }
}

fn layout(ui: &Ui) -> BoardLayout {
    BoardLayout::new(
        ui,
        LayoutRequest {
            board: Vec2::splat(1000.0),
            head: TOUCH,
            foot: (124.0, 170.0),
            panel: LayoutRequest::WIDE_PANEL,
        },
    )
}

fn read_board(
    analysis: ResMut<AnalysisBoard>,
    options: Res<ActiveOptions<Options>>,
    frame: Res<Frame>,
    mut commands: Commands,
) {
    let analysis = analysis.into_inner();

    analysis.drop_stale_review();
    let (Some(retry), Some(review)) =
        (&mut analysis.retry, analysis.report.as_ref().and_then(|report| report.review()))
    else {
        return;
    };
    let (ui, reviewed) = (frame.screen_ui("retry-input"), retry.slip(review));
    analysis.document.at = reviewed.id;
    let scene = Scene::new(reviewed.before.position(), None, retry.accepts_moves());
    if let (Some(tried), _) = retry.board.handle_input(&ui, layout(&ui).board, &scene, options.auto_queen) {
        commands.trigger(Command::Try(tried));
    }
}

fn execute(command: On<Command>, mut analysis: ResMut<AnalysisBoard>) {
    let Some(retry) = &mut analysis.retry else { return };
    match *command {
        Command::Try(tried) => retry.state = State::Checking(tried),
        Command::Promote(answer) => {
            if let Some(tried) = retry.board.promote(answer) {
                retry.state = State::Checking(tried);
            }
        }
        Command::ShowAnswer => retry.state = State::Shown,
        Command::Next if retry.done + 1 < retry.slips.len() => {
            retry.done += 1;
            retry.state = State::Asking;
        }
        Command::Next | Command::Close => analysis.retry = None,
    }
}

/// Finds out whether the move that was tried gives nothing away.
fn check_try(
    analysis: ResMut<AnalysisBoard>,
    options: Res<ActiveOptions<Options>>,
    mut notices: Notices,
    mut sounds: MessageWriter<PlaySound>,
) {
    let analysis = analysis.into_inner();
    let (Some(retry), Some(report)) = (&mut analysis.retry, &analysis.report) else { return };
    let (State::Checking(tried), Some(review)) = (retry.state, report.review()) else { return };
    let reviewed = retry.slip(review);
    let is_good = if tried == reviewed.best[0] {
        true
    } else if Some(tried) == analysis.document.tree()[reviewed.id].played {
        false
    } else {
        match retry.job.take(report.reviewer().job_for(reviewed.before.clone().after(tried))) {
            None => return,
            Some(Ok(analysis)) => reviewed.judge(analysis.eval()).is_none(),
            Some(Err(fault)) => {
                notices.warn(evaluation::describe(&fault, options.engine.as_deref()));
                false
            }
        }
    };
    retry.state = if is_good { State::Right(tried) } else { State::Wrong(tried) };
    sounds.write(PlaySound(if is_good { Sound::Right } else { Sound::Wrong }));
}

fn draw(analysis: Res<AnalysisBoard>, frame: Res<Frame>, mut painter: BoardPainter, mut presses: ResMut<Presses>) {
    let (Some(retry), Some(review)) = (&analysis.retry, analysis.report.as_ref().and_then(|report| report.review()))
    else {
        return;
    };
    let (ui, reviewed) = (&mut frame.screen_ui("retry"), retry.slip(review));
    let (mut layout, position) = (layout(ui), reviewed.before.position());
    layout.show(ui);
    if let Some(tried) = retry.tried() {
        retry.board.draw(
            ui,
            layout.board,
            &Scene::new(&retry.shown_position(review), Some(tried), false),
            &mut painter,
        );
    } else {
        let squares =
            retry.board.draw(ui, layout.board, &Scene::new(position, None, retry.accepts_moves()), &mut painter);
        if let Some(played) = analysis.document.tree()[reviewed.id].played {
            arrows::paint_move(ui, &squares, played, 'R');
        }
        if retry.state == State::Shown {
            arrows::paint_move(ui, &squares, reviewed.best[0], 'G');
        }
    }
    if typed_move::is_shown(ui, &painter.options) {
        let rect = if ui.is_stacked() { stack::row(ui, TOUCH) } else { layout.foot.cut_top(TOUCH) };
        if let Some(tried) = typed_move::show(ui, rect, retry.accepts_moves().then_some(position), &mut presses) {
            presses.trigger(Command::Try(tried));
        }
    }
    let promotion = retry.board.ask_promotion(ui, position.turn()).map(Command::Promote);
    if let Some(command) = retry.panel(ui, &layout, reviewed).or(promotion) {
        presses.trigger(command);
    }
}
