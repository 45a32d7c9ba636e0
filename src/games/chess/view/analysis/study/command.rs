//! What the player can ask for on the analysis board.

use crate::{
    app::{frame::Frame, notices::Notices, semantics, settings::ActiveOptions, sound::PlaySound},
    games::chess::{
        Options,
        notes::{Arrow, Notes},
        tree::{NodeId, ROOT},
        view::{
            analysis::{AnalysisBoard, AnalysisDialog, report::Walk, retry::Retry},
            board,
            playout::Playout,
            promotion::Promotion,
            speech,
        },
    },
};
use bevy::prelude::{Event, MessageWriter, On, Res, ResMut};
use shakmaty::{Move, Position};

const AUTOPLAY_SECONDS: f64 = 1.0;
/// In characters. The list of moves has the rest.
const MAX_SPOKEN_COMMENT: usize = 300;

#[derive(Event, Clone, Copy)]
pub enum Command {
    Show(NodeId),
    First,
    Previous,
    Next,
    Last,
    /// To the next or the previous alternative to the move that is shown.
    Sideways(isize),
    ToggleAutoplay,
    /// Autoplay's next move.
    AutoplayStep,
    Flip,
    Annotate,
    PromoteVariation,
    Delete,
    Games,
    Play(Move),
    PromotePawn(Promotion),
    ToggleArrow(Arrow),
    ToggleEngine,
    Review,
    CancelReview,
    /// Starts a walk through the slips of the near side.
    Walk(Walk),
    PreviousSlip,
    NextSlip,
    /// Plays out the line that explains the move, or goes back from it.
    TogglePlayout,
    Retry,
    SayLastMove,
}

pub(super) fn execute(
    command: On<Command>,
    analysis: ResMut<AnalysisBoard>,
    mut options: ResMut<ActiveOptions<Options>>,
    frame: Res<Frame>,
    mut notices: Notices,
    mut sounds: MessageWriter<PlaySound>,
) {
    let analysis = analysis.into_inner();
    let AnalysisBoard { document, study, dialog, .. } = analysis;
    let (tree, at, now) = (document.tree(), document.at, frame.ctx.time());
    // Whatever the player does stops autoplay.
    let was_playing = study.autoplay.take().is_some();
    let had_playout = study.playout.take().is_some();
    match *command {
        Command::Show(id) => document.at = id,
        Command::First => document.at = ROOT,
        Command::Previous => document.at = tree[at].parent,
        Command::Next => document.at = tree.next(at).unwrap_or(at),
        Command::Last => document.at = tree.end_of(at),
        Command::Sideways(step) => {
            let siblings = &tree[tree[at].parent].children;
            if let Some(place) = siblings.iter().position(|&id| id == at) {
                document.at = siblings[(place as isize + step).rem_euclid(siblings.len() as isize) as usize];
            }
        }
        Command::ToggleAutoplay => study.autoplay = (!was_playing).then_some(now),
        Command::AutoplayStep if was_playing => {
            document.at = tree.next(at).unwrap_or(at);
            study.autoplay = Some(now + AUTOPLAY_SECONDS);
        }
        Command::Play(played) if tree.position(at).is_legal(played) => document.play(played),
        Command::PromotePawn(answer) => {
            if let Some(played) = study.board.promote(answer) {
                document.play(played);
            }
        }
        Command::ToggleArrow(arrow) => document.edit_notes(|notes| notes.toggle(arrow)),
        Command::ToggleEngine => options.analysis = !options.analysis,
        Command::Flip => study.board.near = !study.board.near,
        Command::Annotate => *dialog = Some(AnalysisDialog::annotate(document)),
        Command::PromoteVariation => document.edit().promote(at),
        Command::Delete if at != ROOT => *dialog = Some(AnalysisDialog::Delete),
        Command::Games => *dialog = Some(AnalysisDialog::Games),
        Command::Review => analysis.toggle_review(options.engine.clone(), &mut notices),
        Command::CancelReview => analysis.report = None,
        Command::Walk(walk) => analysis.step_to_slip(Some(walk), true),
        Command::PreviousSlip => analysis.step_to_slip(None, false),
        Command::NextSlip => analysis.step_to_slip(None, true),
        Command::TogglePlayout if !had_playout => analysis.play_explanation(now),
        Command::Retry => analysis.start_retry(),
        Command::SayLastMove | Command::TogglePlayout | Command::AutoplayStep | Command::Play(_) | Command::Delete => {}
    }
    let (tree, shown) = (analysis.document.tree(), analysis.document.at);
    if shown != at
        && let Some(report) = &mut analysis.report
    {
        report.shows_summary = false;
    }
    if shown != at
        && tree[shown].parent == at
        && let Some(played) = tree[shown].played
    {
        sounds.write(PlaySound(board::sound(played, &tree.position(shown))));
    }
    if shown != at || matches!(*command, Command::SayLastMove) {
        let before = tree.position(tree[shown].parent);
        let played =
            tree[shown].played.map_or_else(|| tr!("chess-said-start"), |played| speech::numbered(&before, played));
        let mut notes = Notes::parse(&tree[shown].comment);
        // The review's card says its own sentence.
        if analysis.report.as_ref().is_some_and(|report| report.is_open) {
            notes.remove_explanation();
        }
        let comment: String = notes.words.chars().take(MAX_SPOKEN_COMMENT).collect();
        semantics::announce(&frame.ctx, format!("{played}. {comment}").trim_end().into());
    }
    frame.ctx.request_repaint();
}

impl AnalysisBoard {
    /// Goes to the walk's next or previous stop, and past its ends to the summary. A new `walk` starts at its first.
    fn step_to_slip(&mut self, walk: Option<Walk>, is_forward: bool) {
        let Some(report) = self.report.as_mut().filter(|report| report.is_done()) else { return };
        report.is_open = true;
        if let Some(walk) = walk {
            report.shows_summary = true;
            report.walk = walk;
        }
        let stop = report.neighbour(&self.document, self.study.board.near, is_forward);
        report.shows_summary = stop.is_none();
        self.document.at = stop.unwrap_or(self.document.at);
    }

    fn play_explanation(&mut self, now: f64) {
        let explanation =
            self.report.as_ref().and_then(|report| report.of_move(self.document.at)?.1.explanation.as_ref());
        self.study.playout = explanation.map(|explanation| {
            // A refutation goes on from the move that is on the board.
            Playout::new(explanation.line(), if explanation.is_refutation() { 1 } else { 0 }, now)
        });
    }

    /// Retries the move that is shown, and then the rest of the walk if it is one of its stops.
    fn start_retry(&mut self) {
        let Some(report) = &self.report else { return };
        let Some((index, _)) = report.of_move(self.document.at) else { return };
        let rest: Vec<_> =
            report.stops(report.walk, self.study.board.near).into_iter().skip_while(|&stop| stop != index).collect();
        self.retry = Retry::of(report.review(), if rest.is_empty() { vec![index] } else { rest });
    }
}
