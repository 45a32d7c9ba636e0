//! The engine on the analysis board: a bar, its three best lines, and an arrow.

use crate::{
    app::{
        job::JobHandle,
        kit::{Cut, Text},
        semantics::{self, Kind},
        theme::Themed,
    },
    games::chess::{
        engine::PositionHistory,
        jobs::{Analysis, AnalysisJob, EngineError},
        rules::Match,
        view::moves,
    },
    play::{Saved, Session, SessionKind},
};
use bevy_egui::egui::{Color32, Rect, Stroke, StrokeKind, Ui};
use shakmaty::{Chess, Color, Move, Position, san::SanPlus};

/// The node limits of the successive searches of one position.
const STAGES: [u64; 3] = if cfg!(test) { [300, 1000, 3000] } else { [20_000, 250_000, 1_500_000] };
const LINES: usize = 3;
const MIN_LINE_HEIGHT: f32 = 22.0;
const SHOWN_PLIES: usize = 10;
pub const HEIGHT: f32 = 78.0;
pub const BAR: f32 = 12.0;

pub const LIGHT: Color32 = Color32::from_rgb(0xf7, 0xf3, 0xea);
pub const DARK: Color32 = Color32::from_rgb(0x3a, 0x36, 0x32);

#[derive(Default)]
pub struct Evaluation {
    job: JobHandle<AnalysisJob>,
    /// The position, and the engine that is asked about it.
    asked: Option<(PositionHistory, Option<String>)>,
    stage: usize,
    analysis: Option<Analysis>,
    /// White's share of the bar, which stays until the next position's is known.
    share: Option<f32>,
    /// When each unfinished game was last saved, and the positions of those games.
    unfinished: (Vec<i64>, Vec<Chess>),
    /// The engine gives no help with the position of a game in play.
    is_barred: bool,
}

/// Describes the failure of an external engine.
pub fn describe(fault: &EngineError, engine: Option<&str>) -> String {
    tr!("engine-failed", engine = engine.unwrap_or_default(), cause = fault.to_string())
}

impl Evaluation {
    /// Runs the engine on a position, unless one of the player's `unfinished` games stands there, or it `is_online`.
    pub fn poll(
        &mut self,
        history: PositionHistory,
        engine: Option<String>,
        unfinished: &[&Saved],
        is_online: bool,
    ) -> Result<(), EngineError> {
        self.is_barred = is_online || self.positions_of(unfinished).contains(history.position());
        let wanted = Some((history.clone(), engine.clone()));
        if self.asked != wanted || self.is_barred {
            self.asked = wanted;
            self.stage = 0;
            self.analysis = None;
        }
        while !self.is_barred
            && let Some(&nodes) = STAGES.get(self.stage)
        {
            let question = AnalysisJob { history: history.clone(), nodes, lines: LINES, engine: engine.clone() };
            let Some(analysis) = self.job.take(question).transpose()? else { break };
            self.share = Some(analysis.eval().chance() as f32 / 100.0);
            self.stage += 1;
            self.analysis = Some(analysis);
        }
        Ok(())
    }

    fn positions_of(&mut self, saves: &[&Saved]) -> &[Chess] {
        let times: Vec<_> = saves.iter().map(|saved| saved.updated).collect();
        if times != self.unfinished.0 {
            let games = saves.iter().filter_map(|saved| Session::<Match>::resume(saved).ok());
            let games = games.filter(|session| session.kind() != Some(&SessionKind::Practice));
            self.unfinished = (times, games.map(|session| session.game().line().position().clone()).collect());
        }
        &self.unfinished.1
    }

    pub fn best(&self) -> Option<Move> {
        self.analysis.as_ref()?.best(&self.asked.as_ref()?.0)
    }

    pub fn bar(&self, ui: &Ui, rect: Rect, near: Color) {
        let share = if self.is_barred { 0.5 } else { self.share.unwrap_or(0.5) };
        semantics::note(ui, Kind::Cell, rect, || ("bar".into(), format!("{:.0}%", 100.0 * share)));
        let share = ui.animate_value_with_time(ui.id().with("bar"), share, 2.0 * ui.style().animation_time);
        let (far, own) = near.fold_wb((DARK, LIGHT), (LIGHT, DARK));
        ui.painter().rect_filled(rect, 4, far);
        ui.painter().rect_filled(rect.split_top_bottom_at_fraction(near.fold_wb(1.0 - share, share)).1, 4, own);
        ui.painter().rect_stroke(rect, 4, Stroke::new(1.0, ui.colours().soft), StrokeKind::Inside);
        ui.painter().hline(rect.x_range(), rect.center().y, Stroke::new(2.0, ui.colours().accent));
    }

    /// Returns the first move of a line that was pressed.
    pub fn lines(&self, ui: &Ui, rect: Rect) -> Option<Move> {
        let Some((analysis, (history, _))) = self.analysis.as_ref().zip(self.asked.as_ref()) else {
            Text::new(tr!(if self.is_barred { "engine-barred" } else { "chess-thinking" }))
                .size(15.0)
                .soft()
                .centred()
                .put(ui, rect);
            return None;
        };
        let count = ((rect.height() / MIN_LINE_HEIGHT) as usize).clamp(1, LINES);
        let (height, mut pressed) = (rect.height() / count as f32, None);
        for (index, (eval, line)) in
            analysis.lines.iter().take(count).enumerate().filter(|(_, (_, line))| !line.is_empty())
        {
            let mut row =
                Rect::from_min_size(rect.min + [0.0, height * index as f32].into(), [rect.width(), height].into());
            let (badge, is_whites) = (row.cut_left(58.0).shrink2([0.0, 2.0].into()), eval.centipawns() >= 0);
            ui.painter().rect(
                badge,
                7,
                if is_whites { LIGHT } else { DARK },
                Stroke::new(1.0, ui.colours().soft),
                StrokeKind::Inside,
            );
            Text::new(eval)
                .size(14.0)
                .bold()
                .ink(if is_whites { DARK } else { LIGHT })
                .centred()
                .put(ui, badge.expand2([0.0, 2.0].into()));
            let line = history.parse_line(line);
            // A line ends with a whole move.
            let words = |plies: usize| Text::new(numbered(history.position(), &line[..plies])).size(15.0);
            let fits = |&plies: &usize| words(plies).measure(ui, f32::INFINITY).x <= row.width() - 8.0;
            let words =
                words((1..=line.len().min(SHOWN_PLIES)).take_while(fits).last().unwrap_or(line.len().min(1))).elide();
            if moves::move_button(ui, row, usize::MAX - index, &words.words.clone(), words, false) {
                pressed = line.first().copied();
            }
        }
        pressed
    }

    pub fn depth(&self) -> Option<i32> {
        self.analysis.as_ref().filter(|analysis| !analysis.lines[0].1.is_empty()).map(|analysis| analysis.depth)
    }
}

fn numbered(start: &Chess, line: &[Move]) -> String {
    let mut position = start.clone();
    let word = |(index, &played): (usize, &Move)| {
        let (number, side) = (position.fullmoves(), position.turn());
        let san = SanPlus::from_move_and_play_unchecked(&mut position, played);
        if side.is_white() || index == 0 {
            format!("{number}{} {san}", side.fold_wb(".", "…"))
        } else {
            san.to_string()
        }
    };
    line.iter().enumerate().map(word).collect::<Vec<_>>().join(" ")
}
