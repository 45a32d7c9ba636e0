//! What the player can ask for on the analysis board.

use crate::{
    app::{frame::Frame, notices::Notices, semantics, settings::ActiveOptions, sound::PlaySound},
    games::chess::{
        Options,
        notes::{Arrow, Notes},
        tree::{NodeId, ROOT},
        view::{
            analysis::{AnalysisBoard, AnalysisDialog},
            board,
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
        Command::Review => analysis.open_review(options.engine.clone(), &mut notices),
        Command::SayLastMove | Command::AutoplayStep | Command::Play(_) | Command::Delete => {}
    }
    let (tree, shown) = (analysis.document.tree(), analysis.document.at);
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
        let comment: String = Notes::parse(&tree[shown].comment).words.chars().take(MAX_SPOKEN_COMMENT).collect();
        semantics::announce(&frame.ctx, format!("{played}. {comment}").trim_end().into());
    }
    frame.ctx.request_repaint();
}
