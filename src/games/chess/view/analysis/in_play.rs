//! Tells whether the analysis board shows an online game that is still going on, with which the engine must not help.

use crate::{
    app::online,
    games::chess::{
        GAME, fen,
        tree::{NodeId, Tree},
    },
    store::CachedStore,
};
use shakmaty::{Chess, Position};

/// Up to this move, too many other games pass through the same position.
const LAST_COMMON_MOVE: u32 = 3;

/// Whether the line up to this node ends where such a game stands, or has gone on from there.
pub fn is_online_game(tree: &Tree, end: NodeId, store: &CachedStore) -> bool {
    let is_same = |one: &Chess, other: &Chess| one.board() == other.board() && one.turn() == other.turn();
    online::positions_in_play(&GAME, store).iter().filter_map(|text| fen::parse(text, None).ok()).any(|in_play| {
        let (mut position, mut has_passed) = (tree.start.clone(), false);
        for played in tree.path(end).into_iter().filter_map(|id| tree[id].played) {
            has_passed |= is_same(&position, &in_play);
            position.play_unchecked(played);
        }
        is_same(&tree.position(end), &in_play) || has_passed && in_play.fullmoves().get() > LAST_COMMON_MOVE
    })
}
