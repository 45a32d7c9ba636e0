//! The analysis board's main screen: stepping through a game, and trying other moves.

mod coach_card;
mod command;
mod draw;
mod input;
mod panel;

use super::{
    AnalysisBoard, Mode,
    evaluation::{self, Evaluation},
    in_mode, in_play,
};
use crate::{
    app::{
        board::{BoardLayout, LayoutRequest},
        frame::{Draw, Pass, Step},
        kit::{Cut, TOUCH},
        notices::Notices,
        settings::{ActiveOptions, ActiveSettings},
    },
    games::chess::{
        GAME, Options,
        document::Document,
        engine::PositionHistory,
        opening::{Opening, OpeningJob},
        tree::{NodeId, ROOT},
        view::{
            board::{Board, Scene},
            opening_name::OpeningName,
            playout::Playout,
        },
    },
    play::Slot,
    store::CachedStore,
};
use bevy::prelude::{App, IntoScheduleConfigs, NonSend, Res, ResMut};
use bevy_egui::egui::{Rect, Ui, Vec2};
use shakmaty::{Chess, Color, Square};

pub(super) fn plugin(app: &mut App) {
    let is_shown = in_mode(Mode::Study);
    app.add_observer(command::execute).add_systems(
        Pass,
        (
            (input::read_board, input::autoplay).chain().in_set(Step::Input).run_if(is_shown),
            (poll_engine, poll_opening).in_set(Step::React).run_if(is_shown),
            (draw::draw, panel::draw).chain().in_set(Draw::Screen).run_if(is_shown),
        ),
    );
}

pub struct Study {
    pub board: Board,
    /// When autoplay makes its next move.
    autoplay: Option<f64>,
    /// Where an arrow that is being drawn begins.
    drawing: Option<Square>,
    /// How far the wheel has turned toward a step.
    wheel: f32,
    evaluation: Evaluation,
    opening: OpeningName,
    /// The line that explains a move, while it takes the game's place on the board.
    pub playout: Option<Playout>,
}

impl Default for Study {
    fn default() -> Self {
        Self {
            board: Board::new(Color::White),
            autoplay: None,
            drawing: None,
            wheel: 0.0,
            evaluation: Evaluation::default(),
            opening: OpeningName::default(),
            playout: None,
        }
    }
}

impl Study {
    /// The name of the opening as far as this move of the line that is shown.
    pub fn opening(&self, document: &Document, id: NodeId) -> Option<&Opening> {
        if id == ROOT { None } else { self.opening.after(document.tree().path(id).len()) }
    }
}

fn scene<'a>(document: &Document, position: &'a Chess, playout: Option<&'a Playout>) -> Scene<'a> {
    match playout {
        Some(playout) => Scene::new(playout.position(), playout.last_move(), false),
        None => Scene::new(position, document.tree()[document.at].played, true),
    }
}

/// The layout, and the place of the evaluation bar if the engine is on.
fn layout(ui: &Ui, options: &Options) -> (BoardLayout, Option<Rect>) {
    let mut layout = BoardLayout::new(
        ui,
        LayoutRequest {
            board: Vec2::splat(1000.0),
            head: TOUCH,
            foot: (150.0, 480.0),
            panel: LayoutRequest::WIDE_PANEL,
        },
    );
    if !options.analysis {
        return (layout, None);
    }
    let bar = layout.board.cut_left(evaluation::BAR);
    layout.board.min.x -= 4.0;
    (layout, Some(bar))
}

fn poll_opening(analysis: ResMut<AnalysisBoard>) {
    let AnalysisBoard { document, study, .. } = analysis.into_inner();
    let end = document.tree().end_of(document.at);
    if end != ROOT {
        study.opening.poll(OpeningJob::of_node(document.tree(), end));
    }
}

fn poll_engine(
    mut analysis: ResMut<AnalysisBoard>,
    mut options: ResMut<ActiveOptions<Options>>,
    settings: Res<ActiveSettings>,
    store: NonSend<CachedStore>,
    mut notices: Notices,
) {
    if !options.analysis {
        return;
    }
    // A running review has the engine to itself, and the lines of an earlier position must not stay on screen.
    if analysis.report.as_ref().is_some_and(|report| !report.is_done()) {
        analysis.study.evaluation = Evaluation::default();
        return;
    }
    let history = PositionHistory::of_node(analysis.document.tree(), analysis.document.at);
    let unfinished = store.saves(&GAME, Slot::Unfinished, &settings.player);
    let is_online = in_play::is_online_game(analysis.document.tree(), analysis.document.at, &store);
    if let Err(fault) = analysis.study.evaluation.poll(history, options.engine.clone(), &unfinished, is_online) {
        notices.warn(evaluation::describe(&fault, options.engine.as_deref()));
        options.analysis = false;
    }
}
