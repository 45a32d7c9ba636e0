//! Trying again, one after another, where one side went wrong. Nothing here changes the game.

use super::{AnalysisBoard, Mode, in_mode};
use crate::{
    app::{
        frame::{Draw, Frame, Pass, Presses, Step},
        kit::{Button, icon},
        settings::ActiveOptions,
        theme::Themed,
    },
    games::chess::{
        Options, notes,
        puzzles::{Exercise, Tolerance},
        review::{Review, ReviewedMove},
        view::{
            board::BoardPainter,
            solving::{Feedback, Solving},
            task_panel::{Press, TaskPanel},
        },
    },
};
use bevy::prelude::{App, IntoScheduleConfigs, Res, ResMut};
use shakmaty::Chess;

pub(super) fn plugin(app: &mut App) {
    let is_shown = in_mode(Mode::Retry);
    app.add_systems(Pass, (update.in_set(Step::Input).run_if(is_shown), draw.in_set(Draw::Screen).run_if(is_shown)));
}

pub struct Retry {
    /// The places of the slips among the review's moves.
    slips: Vec<usize>,
    done: usize,
    solving: Solving,
}

fn solving(slip: &ReviewedMove) -> Solving {
    Solving::new(Exercise::new(slip.puzzle(), Tolerance::NoSlip(slip.best_line().eval)))
}

impl Retry {
    pub fn of(review: &Review, mut slips: Vec<usize>) -> Option<Self> {
        slips.retain(|&index| !review.moves[index].best.is_empty());
        Some(Self { solving: solving(&review.moves[*slips.first()?]), slips, done: 0 })
    }

    pub fn shown_position(&self) -> Chess {
        self.solving.shown().0
    }
}

impl AnalysisBoard {
    fn retry_next(&mut self) {
        let Some((retry, report)) = self.retry.as_mut().zip(self.report.as_ref()) else { return };
        retry.done += 1;
        match retry.slips.get(retry.done).map(|&index| &report.review().moves[index]) {
            Some(slip) => {
                retry.solving = solving(slip);
                self.document.at = slip.id;
            }
            None => self.retry = None,
        }
    }
}

fn update(
    mut analysis: ResMut<AnalysisBoard>,
    options: Res<ActiveOptions<Options>>,
    frame: Res<Frame>,
    mut feedback: Feedback,
) {
    analysis.drop_stale_review();
    let Some(retry) = &mut analysis.retry else { return };
    if retry.solving.update(&frame.screen_ui("retry-input"), &options, &mut feedback) {
        analysis.retry_next();
    }
}

fn draw(analysis: ResMut<AnalysisBoard>, frame: Res<Frame>, mut painter: BoardPainter, mut presses: ResMut<Presses>) {
    let analysis = analysis.into_inner();
    let Some((retry, report)) = analysis.retry.as_mut().zip(analysis.report.as_ref()) else { return };
    let (ui, slip) = (&mut frame.screen_ui("retry"), &report.review().moves[retry.slips[retry.done]]);
    let sign = slip.judgement().map(|judgement| notes::sign(judgement.glyph())).unwrap_or_default();
    let next = Button::new(tr!(if retry.done + 1 < retry.slips.len() { "chess-next" } else { "review-retry-done" }));
    let panel = TaskPanel {
        title: tr!("review-retry-count", number = retry.done + 1, all = retry.slips.len()),
        subtitle: None,
        corner: Button::new(tr!("close")).icon(icon::X),
        picture: slip.side().king(),
        message: tr!("review-retry-find", san = format!("{}{sign}", slip.san)),
        ink: ui.colours().text,
        left: None,
        right: if retry.solving.exercise.is_over() { next.primary() } else { next },
    };
    match retry.solving.draw(ui, panel, &mut painter, &mut presses) {
        Some(Press::Corner) => analysis.retry = None,
        Some(Press::Right) => analysis.retry_next(),
        Some(Press::Left) | None => return,
    }
    ui.request_repaint();
}
