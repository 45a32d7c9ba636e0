//! Trying again, one after another, where one side went wrong. Nothing here changes the game.

use super::{advisor, report::Report};
use crate::{
    app::{
        Shell,
        board::{Seating, Wish},
        errand::Errand,
        kit::{Button, Cut, TOUCH, Text, icon},
        sound::Sound,
        theme::Themed,
    },
    games::chess::{
        document::Document,
        jobs::Question,
        line::Ply,
        notes,
        review::{Judged, Review, Slip},
        view::{
            arrows,
            board::{Board, Scene},
        },
    },
};
use bevy_egui::egui::{Ui, Vec2};
use shakmaty::{Color, Move};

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
    errand: Errand<Question>,
}

impl Retry {
    /// Mistakes and blunders; if there were none, inaccuracies.
    pub fn of(review: &Review, side: Color) -> Option<Self> {
        let from = |least| {
            let is_one =
                |judged: &Judged| judged.side() == side && judged.slip() >= Some(least) && !judged.best.is_empty();
            Some((0..review.moves.len()).filter(|&index| is_one(&review.moves[index])).collect::<Vec<_>>())
                .filter(|slips| !slips.is_empty())
        };
        let slips = from(Slip::Mistake).or_else(|| from(Slip::Inaccuracy))?;
        Some(Self { slips, done: 0, state: State::Asking, board: Board::new(side), errand: Errand::default() })
    }

    /// Says whether it goes on.
    pub fn show(&mut self, ui: &mut Ui, report: &Report, document: &mut Document, shell: &mut Shell) -> bool {
        let Some(judged) = report.review().zip(self.slips.get(self.done)).map(|(review, &index)| &review.moves[index])
        else {
            return false;
        };
        let seating = Seating::new(ui, Wish { board: Vec2::splat(1000.0), head: TOUCH, foot: (124.0, 170.0) });
        let (position, played) = (judged.before.position(), document.tree()[judged.id].played);
        document.at = judged.id;

        let is_open = matches!(self.state, State::Asking | State::Wrong(_));
        if let (Some(tried), _) = self.board.feel(ui, seating.board, &Scene::new(position, None, is_open), shell) {
            self.state = State::Checking(tried);
        }
        if let State::Checking(tried) = self.state
            && let Some(is_good) = self.judge(tried, judged, played, report, shell)
        {
            self.state = if is_good { State::Right(tried) } else { State::Wrong(tried) };
            shell.sounds.play(if is_good { Sound::Right } else { Sound::Wrong });
        }
        let made = if let State::Checking(tried) | State::Right(tried) = self.state {
            Some(Ply::new(position, tried))
        } else {
            None
        };
        let scene =
            Scene::new(made.as_ref().map_or(position, |ply| &ply.after), made.as_ref().map(|ply| ply.played), is_open);
        let squares = self.board.draw(ui, seating.board, &scene, shell);
        let answer = (self.state == State::Shown).then_some((judged.best[0], 'G'));
        for (shown, colour) in played.filter(|_| made.is_none()).map(|played| (played, 'R')).into_iter().chain(answer) {
            arrows::paint_move(ui, &squares, shown, colour);
        }
        self.panel(ui, &seating, judged)
    }

    /// Whether a move gives nothing away, once that is known.
    fn judge(
        &mut self,
        tried: Move,
        judged: &Judged,
        played: Option<Move>,
        report: &Report,
        shell: &mut Shell,
    ) -> Option<bool> {
        if tried == judged.best[0] || Some(tried) == played {
            return Some(tried == judged.best[0]);
        }
        let answer = self.errand.take(report.reviewer().question_on(judged.before.clone().after(tried)))?;
        let opinion = answer.inspect_err(|fault| advisor::warn(fault, shell));
        Some(opinion.is_ok_and(|opinion| Slip::of(judged.drop_to(opinion.eval())).is_none()))
    }

    fn panel(&mut self, ui: &Ui, seating: &Seating, judged: &Judged) -> bool {
        let (mut head, mut foot, colours) = (seating.head, seating.foot, ui.colours());
        let closed = Button::new(tr!("close")).icon(icon::X).put(ui, head.cut_right(TOUCH));
        Text::new(tr!("review-retry-count", number = self.done + 1, all = self.slips.len()))
            .size(20.0)
            .bold()
            .put(ui, head);
        let (best, sign) = (
            judged.best_san().unwrap_or_default(),
            judged.slip().map(|slip| notes::sign(slip.glyph())).unwrap_or_default(),
        );
        let name = |tried| Ply::new(judged.before.position(), tried).san.to_string();
        let (words, ink) = match self.state {
            State::Asking => (tr!("review-retry-find", san = format!("{}{sign}", judged.san)), colours.text),
            State::Checking(_) => (tr!("chess-thinking"), colours.soft),
            State::Wrong(tried) => (tr!("review-retry-wrong", san = name(tried)), colours.danger),
            State::Right(tried) if tried == judged.best[0] => (tr!("review-retry-best", san = best), colours.good),
            State::Right(tried) => (tr!("review-retry-good", san = name(tried), best = best), colours.good),
            State::Shown => (tr!("review-retry-answer", best = best), colours.text),
        };
        let [answer, next] = foot.cut_bottom(Button::HEIGHT).columns();
        Text::new(words).size(18.0).bold().ink(ink).centred().put(ui, foot);
        let is_solved = matches!(self.state, State::Right(_) | State::Shown);
        if Button::new(tr!("review-retry-show")).icon(icon::LIGHTBULB).enabled(!is_solved).put(ui, answer) {
            self.state = State::Shown;
        }
        let on = Button::new(tr!(if self.done + 1 < self.slips.len() { "chess-next" } else { "review-retry-done" }));
        if if is_solved { on.primary() } else { on }.put(ui, next) {
            (self.done, self.state) = (self.done + 1, State::Asking);
        }
        !closed && self.done < self.slips.len()
    }
}
